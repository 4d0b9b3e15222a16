import { DICTIONARY, eventField, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { HouseholdView, RsvpRefusal } from '../views.ts';
import { alert, blank, type Form, formField, option } from './fields.ts';
import {
  answerInWords,
  cancelLink,
  deadlineOf,
  givenDetails,
  givenMessage,
  isAwaited,
  type Reply,
} from './notes.ts';
import { partyFields, seenField } from './party.ts';
import { messageField } from './questions.ts';

/** The reply card: each event with its answer or its choices, and one button for them all. */
export function severalEvents(locale: Locale, household: HouseholdView, replies: Reply[]): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { refusal } = household;
  const isOpen = household.guests.some(({ canAnswer }) => canAnswer);
  const deadlines = replies.map((reply) => (reply.guest.canAnswer ? deadlineOf(reply) : null));
  const isOneDeadline = new Set(deadlines.map((deadline) => deadline?.markup)).size === 1;
  const isAsking = household.guests.some(isAwaited);
  const sending = isOpen && [
    messageField({ locale, attempt: refusal }, household),
    html`<button class="primary">${words.send}</button>`,
    isOneDeadline && deadlines[0],
  ];
  // The fragment outlives the redirect, so the guest lands on their answers.
  return html`<section id="rsvp">
    <h2 class="question">${isAsking ? words.question : words.yourAnswers}</h2>
    ${refusal ? refused(locale, refusal, replies) : standing(locale, household, replies)}
    <form method="post" action="${household.formAction}#rsvp"${!isAsking && !refusal && html` class="done"`}>
      ${replies.map((reply) => oneReply(reply, !isOneDeadline))}${givenMessage(locale, household)}${sending}</form>
  </section>`;
}

/** Once anything is sent: what is still missing. */
function standing(locale: Locale, { message }: HouseholdView, replies: Reply[]): Content {
  const words = DICTIONARY[locale].pages.rsvp;
  if (!message && !replies.some(answerInWords)) return null;
  const missing = replies.filter(({ guest }) => isAwaited(guest));
  const hasAll = replies.every(
    ({ guest, notes }) => notes.isCalledOff || guest.rsvp.status !== 'pending',
  );
  const text = missing.length > 0 ? words.stillMissing(titles(missing)) : hasAll && words.haveAll;
  return text && html`<p role="status">${text}</p>`;
}

function refused(locale: Locale, refusal: RsvpRefusal, replies: Reply[]): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const among = (ids: string[]): Reply[] =>
    replies.filter(({ guest }) => ids.includes(guest.eventId));
  const saved = among(refusal.saved);
  const faults = [
    ...among([...refusal.invalid, ...refusal.closed]).map(({ guest, notes }) => [
      `to-${guest.eventId}`,
      notes.title,
    ]),
    ...(formField({ locale, attempt: refusal }, 'message').error
      ? [['message-error', words.yourMessage]]
      : []),
  ];
  return html`${alert([
    words.notSavedFor,
    faults.map(([id, label]) => html`<br><a class="phone" href="#${id}">${label}</a>`),
  ])}${saved.length > 0 && html`<p>${words.savedFor(titles(saved))}</p>`}`;
}

function titles(replies: Reply[]): string {
  return replies.map(({ notes }) => notes.title).join(', ');
}

function oneReply(reply: Reply, hasOwnDeadline: boolean): Html {
  const { locale, household, guest, notes } = reply;
  const words = DICTIONARY[locale].pages.rsvp;
  const { refusal } = household;
  const answer = answerInWords(reply);
  const said =
    answer && html`<p class="said ${guest.rsvp.status}">${answer}</p>${givenDetails(reply)}`;
  const around = (content: Content): Html =>
    html`<div class="reply"${refusal && html` id="to-${guest.eventId}"`}>${notes.heading}${said}${content}</div>`;
  if (!guest.canAnswer) {
    const isLate = refusal?.closed.includes(guest.eventId);
    return around([
      isLate && html`<p class="error">${words.notSaved}</p>`,
      html`<div class="shut">${notes.closed}</div>`,
      cancelLink(reply),
    ]);
  }

  const isOpen = refusal?.invalid.includes(guest.eventId);
  const form = { locale, attempt: isOpen ? refusal : undefined };
  const fields = [choices(form, reply), hasOwnDeadline && deadlineOf(reply)];
  if (guest.rsvp.status === 'pending') return around(fields);
  return around(
    html`<details${isOpen && html` open`}><summary>${words.change}</summary>${fields}${cancelLink(reply)}</details>`,
  );
}

/** A saved answer is not checked, so that a page left open posts only what its reader chose on it. */
function choices(form: Form, { locale, guest, notes }: Reply): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const name = eventField('answer', guest.eventId);
  const { typed, error, invalid } = formField(form, name);
  const answers = Object.entries({
    accept: words.yes,
    decline: words.no,
    unsure: words.unsure,
  }).map(([value, label]) =>
    option('radio', name, value, value === typed, html`<span>${label}</span>`),
  );
  const hasDetails =
    guest.rsvp.status === 'accepted' && (guest.seats > 1 || guest.questions.length > 0);
  return html`${seenField(guest)}${hasDetails && html`<p class="small">${words.yesToChange}</p>`}<fieldset class="chips answers" aria-label="${notes.title}"${invalid}>${error}${blank(name)}${answers}</fieldset>
    <div class="more">${partyFields(form, guest)}</div>`;
}

// A browser without `:has` drops those rules, and shows every field.
export const severalStyles = css`
  #rsvp > p { margin-bottom: 6px; }
  .reply { padding: 20px 0; border-bottom: 1px solid var(--label); scroll-margin-top: 12px; }
  .reply > p > span { display: inline-block; max-width: 100%; }
  .reply:last-of-type { margin-bottom: 10px; }
  .answers, .said, .shut { margin-top: 12px; }
  .answers { margin-right: -12px; margin-left: -12px; font-size: .9em; }
  .answers span { min-width: 54px; padding: 0 11px; }
  @media (min-width: 371px) { .answers { font-size: .95em; } .answers span { min-width: 68px; padding: 0 16px; } }
  .answers .error { margin-right: 12px; margin-left: 12px; }
  .more .seats { margin-top: 16px; }
  .said, .reply strong { color: var(--accent); }
  .accepted::before {
    content: "";
    display: inline-block;
    width: 7px;
    height: 14px;
    margin: 0 12px 2px 0;
    border: solid;
    border-width: 0 2px 2px 0;
    transform: rotate(40deg);
  }
  .reply .by { margin-top: 10px; font-size: .8em; }
  .answers:not(:has([value=accept]:checked)) + .more { display: none; }
  /* In view from the first choice on, so that nobody takes a tap on Yes for a sent answer. */
  form:has(.answers :checked) > button { position: sticky; bottom: 10px; }
  html { scroll-padding-bottom: 80px; }
  .done:not(:has([open], .answers :checked)) > button { display: none; }
`;
