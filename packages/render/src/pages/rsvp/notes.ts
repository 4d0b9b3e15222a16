// What the page says about an answer, around the form's fields.
import {
  answerDeadline,
  answerText,
  DICTIONARY,
  formatCount,
  formatDate,
  formatDays,
  formatTime,
  type Locale,
  labelIn,
  toWallTime,
} from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import { changesOf } from '../sections/notice.ts';
import { phoneLink } from '../sections/phone-link.ts';
import type { EventView, GuestView, HouseholdView } from '../views.ts';

/** The parts that are the same for every guest of an event. */
export interface RsvpNotes {
  title: string;
  /** Names the event among others, and leads to its insert. */
  heading: Html;
  deadline: Html | null;
  answerBy: (deadline: Date) => Html;
  closed: Html;
  isCalledOff: boolean;
}

/** One household's reply to one event. */
export interface Reply {
  locale: Locale;
  household: HouseholdView;
  guest: GuestView;
  notes: RsvpNotes;
}

export function rsvpNotes(event: EventView, isAlone: boolean): RsvpNotes {
  const { locale, title, startsAt, rsvpDeadline, timeZone, contactPhone, isCalledOff } = event;
  const { rsvp: words, invitation } = DICTIONARY[locale].pages;
  const deadline = answerDeadline({ starts_at: startsAt, rsvp_deadline: rsvpDeadline });
  const answerBy = (instant: Date): Html => {
    const when = (isAlone ? inFull : inBrief)(instant, timeZone, locale);
    return html`<p class="small by">${words.answerBy(when)}</p>`;
  };
  // An answer lands here, far below the news, and may have come from a page drawn before it.
  const changes = isCalledOff ? [] : changesOf(event);
  return {
    title,
    isCalledOff,
    answerBy,
    heading: html`<h3 class="lead"><a href="#${event.slug}">${title}</a></h3>
      ${changes.map((line) => html`<p class="small"><strong>${line}</strong></p>`)}
      <p class="small">${formatDate(startsAt, timeZone, locale)}</p>
      <p class="small">${formatTime(startsAt, timeZone, locale)}, <span>${event.venue}</span></p>`,
    deadline: rsvpDeadline && answerBy(deadline),
    closed: html`<p>${isCalledOff ? invitation.calledOff : words.closed}</p>
      ${contactPhone && html`<p class="small">${words.call} ${phoneLink(contactPhone)}</p>`}`,
  };
}

export function isAwaited({ canAnswer, rsvp }: GuestView): boolean {
  return canAnswer && rsvp.status === 'pending';
}

export function deadlineOf({ guest, notes }: Reply): Html | null {
  return guest.laterDeadline ? notes.answerBy(guest.laterDeadline) : notes.deadline;
}

function inFull(instant: Date, timeZone: string, locale: Locale): string {
  return `${formatDate(instant, timeZone, locale)}, ${formatTime(instant, timeZone, locale)}`;
}

/** So that under an event's own date it is not taken for that. The end of a day needs no time. */
function inBrief(startsAt: Date, timeZone: string, locale: Locale): string {
  const day = formatDays([{ startsAt, timeZone }], locale);
  if (toWallTime(startsAt, timeZone).endsWith('23:59')) return day;
  return `${day}, ${formatTime(startsAt, timeZone, locale)}`;
}

/** Nothing for an event that is called off: "You are coming" would contradict the news. */
export function answerInWords({ locale, guest: { rsvp, seats }, notes }: Reply): string | null {
  const words = DICTIONARY[locale].pages.rsvp;
  if (notes.isCalledOff) return null;
  if (rsvp.status === 'pending') return rsvp.is_unsure ? words.stillUnsure : null;
  if (rsvp.party_size === null) return words.notComing;
  if (rsvp.party_size > 1) return words.comingWith(formatCount(rsvp.party_size, locale));
  return seats > 1 ? words.comingAlone : words.coming;
}

/** Who is coming, and what they told the hosts. */
export function givenDetails({ locale, guest: { rsvp, members, questions } }: Reply): Content {
  if (rsvp.status !== 'accepted') return null;
  const words = DICTIONARY[locale].pages.rsvp;
  const coming = members.filter(({ id }) => rsvp.member_ids.includes(id));
  const names = [...coming.map(({ name }) => name), rsvp.companion].filter(Boolean).join(', ');
  const children = rsvp.unnamed_children ? formatCount(rsvp.unnamed_children, locale) : null;
  const answers = questions.map((question): Row => {
    const text = answerText(question, rsvp, members, locale);
    return [
      labelIn(question, locale),
      text && question.is_per_person ? text.replaceAll('; ', '\n') : text,
    ];
  });
  if (coming.length === 0)
    return given([[words.withYou, names], [words.children, children], ...answers]);
  return [html`<p>${names}</p>`, given([[words.otherChildren, children], ...answers])];
}

export function givenMessage(locale: Locale, { message }: HouseholdView): Content {
  return given([[DICTIONARY[locale].pages.rsvp.yourMessage, message]]);
}

type Row = [term: string, text: string | null];

function given(rows: Row[]): Content {
  const filled = rows.flatMap(([term, text]) =>
    text ? html`<dt>${term}</dt><dd>${text}</dd>` : [],
  );
  return filled.length > 0 && html`<dl class="given prose">${filled}</dl>`;
}

export function cancelLink({ locale, guest: { cancelPath } }: Reply): Content {
  const { link } = DICTIONARY[locale].pages.cancellation;
  return cancelPath && html`<p class="small"><a class="phone" href="${cancelPath}">${link}</a></p>`;
}

export const rsvpStyles = css`
  #rsvp { scroll-margin-top: 14vh; }
  #rsvp .lead { margin-bottom: 6px; }
  .question { margin-bottom: 12px; color: var(--accent); font: 400 2.4rem/1.25 var(--display); }
  .question:lang(bn) { font: 1.6rem/1.5 var(--text); }
  summary { padding: 10px 0; color: var(--accent); cursor: pointer; }
  .by { margin-top: 14px; }
  .given { margin: 10px 0 6px; }
  .given dd + dt { margin-top: 8px; }
  #rsvp .quiet { min-height: 44px; margin-top: 6px; border: 0; text-decoration: underline 1px; text-underline-offset: .22em; }
`;
