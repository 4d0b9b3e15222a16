import {
  answerDeadline,
  DICTIONARY,
  formatCount,
  formatDate,
  formatTime,
  type Locale,
} from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { EventView, GuestView } from '../views.ts';
import { phoneLink } from './phone-link.ts';
import { rsvpForm } from './rsvp-form.ts';
import { givenDetails } from './rsvp-questions.ts';

/** The parts of this section that are the same for every guest. */
export interface RsvpNotes {
  deadline: Content;
  closed: Html;
  isCalledOff: boolean;
  timeZone: string;
}

export function rsvpNotes(event: EventView): RsvpNotes {
  const { locale, startsAt, rsvpDeadline, timeZone, contactPhone, isCalledOff } = event;
  const { rsvp: words, invitation } = DICTIONARY[locale].pages;
  const deadline = answerDeadline({ starts_at: startsAt, rsvp_deadline: rsvpDeadline });
  return {
    isCalledOff,
    timeZone,
    deadline: rsvpDeadline && answerBy(deadline, timeZone, locale),
    closed: html`<p>${isCalledOff ? invitation.calledOff : words.closed}</p>
      ${contactPhone && html`<p class="small">${words.call} ${phoneLink(contactPhone)}</p>`}`,
  };
}

function answerBy(deadline: Date, timeZone: string, locale: Locale): Html {
  const when = `${formatDate(deadline, timeZone, locale)}, ${formatTime(deadline, timeZone, locale)}`;
  return html`<p class="small">${DICTIONARY[locale].pages.rsvp.answerBy(when)}</p>`;
}

export function rsvp(locale: Locale, guest: GuestView, notes: RsvpNotes): Html {
  return html`<section id="rsvp">${
    guest.canAnswer ? openRsvp(locale, guest, notes) : closedRsvp(locale, guest, notes)
  }</section>`;
}

function openRsvp(locale: Locale, guest: GuestView, notes: RsvpNotes): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { laterDeadline } = guest;
  const deadline = laterDeadline ? answerBy(laterDeadline, notes.timeZone, locale) : notes.deadline;
  const form = [rsvpForm(locale, guest), deadline];
  if (guest.status === 'pending') return html`<h2 class="question">${words.question}</h2>${form}`;
  const thanks = guest.status === 'accepted' ? words.thanksForComing : words.thanksForTelling;
  return html`${givenAnswer(locale, guest)}<p>${thanks}</p>${givenDetails(locale, guest)}
    <details${guest.refusal && html` open`}><summary>${words.change}</summary>${form}</details>`;
}

function closedRsvp(locale: Locale, guest: GuestView, notes: RsvpNotes): Content {
  const { notSaved } = DICTIONARY[locale].pages.rsvp;
  return [
    guest.refusal && html`<p class="error" role="alert">${notSaved}</p>`,
    // "You are coming" would contradict the news that there is nothing to come to.
    guest.status !== 'pending' &&
      !notes.isCalledOff && [givenAnswer(locale, guest), givenDetails(locale, guest)],
    notes.closed,
  ];
}

function givenAnswer(locale: Locale, guest: GuestView): Html {
  return html`<h2 class="label">${DICTIONARY[locale].pages.rsvp.yourAnswer}</h2>
    <p class="lead" role="status">${answerInWords(locale, guest)}</p>`;
}

function answerInWords(locale: Locale, { partySize, seats }: GuestView): string {
  const words = DICTIONARY[locale].pages.rsvp;
  if (partySize === null) return words.notComing;
  if (partySize > 1) return words.comingWith(formatCount(partySize, locale));
  return seats > 1 ? words.comingAlone : words.coming;
}

export const rsvpStyles = css`
  #rsvp { scroll-margin-top: 30vh; }
  #rsvp .lead { margin-bottom: 6px; }
  .question { margin-bottom: 12px; color: var(--accent); font: 400 2.4rem/1.25 var(--display); }
  .question:lang(bn) { font: 1.6rem/1.5 var(--text); }
  summary { padding: 12px 0; color: var(--accent); cursor: pointer; }
  form + p { margin-top: 14px; }
`;
