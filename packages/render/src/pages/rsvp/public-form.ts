import {
  DICTIONARY,
  type FieldError,
  LIMITS,
  type Locale,
  NO_RSVP,
  type Question,
  type RegistrationField,
  type TypedRegistration,
} from '@dawat/domain';
import { type Content, type Html, html } from '../../html.ts';
import { alert } from './fields.ts';
import type { RsvpNotes } from './notes.ts';
import { forWholeParty, partyQuestions, unnamedQuestions } from './questions.ts';

export interface PublicView {
  /** The page's own path, for the language switch. */
  path: string;
  canAnswer: boolean;
  /** Absent where the event does not let anyone answer. */
  form?: OpenForm | 'full';
  /** Set on the reply to an answer that made no guest. */
  refusal?: RegistrationRefusal;
}

export interface OpenForm {
  action: string;
  /** A secret of this one copy of the form, by which its second sending is known. */
  key: string;
  questions: Question[];
  typed: TypedRegistration;
}

export type RegistrationRefusal =
  | { reason: 'closed' | 'throttled' | 'repeated' }
  | { reason: 'invalid'; errors: FieldError[] }
  | { reason: 'ambiguous'; earlierName: string };

type Input = RegistrationField | 'children';

const INPUTS: Record<Input, Html> = {
  name: html`autocomplete="name" required`,
  phone: html`type="tel" autocomplete="tel" required`,
  party_size: html`inputmode="numeric" autocomplete="off" required`,
  children: html`inputmode="numeric" autocomplete="off"`,
  // Not `type="email"`: the browser would object in its own language, not the page's.
  email: html`inputmode="email" autocomplete="email" autocapitalize="none" spellcheck="false"`,
};

export function publicRsvp(locale: Locale, view: PublicView, notes: RsvpNotes): Html {
  return html`<section id="rsvp">${publicAnswer(locale, view, notes)}</section>`;
}

function publicAnswer(locale: Locale, view: PublicView, notes: RsvpNotes): Content {
  const { pages, openRsvp: words } = DICTIONARY[locale];
  const { canAnswer, form, refusal } = view;
  if (refusal?.reason === 'repeated') return html`<p role="status">${words.alreadySaved}</p>`;
  const notSaved = refusal && alert(pages.rsvp.notSaved);
  if (!canAnswer) return [notSaved, notes.closed];
  if (!form) return [notSaved, html`<p>${pages.rsvp.useOwnLink}</p>`];

  const ownLink = html`<p class="small">${words.haveOwnLink}</p>`;
  if (form === 'full') return [notSaved, html`<p>${words.full}</p>`, ownLink];
  const errors = refusal?.reason === 'invalid' ? refusal.errors : [];
  const names = Object.keys(INPUTS) as Input[];
  const { questions, typed } = form;
  const filled = { locale, attempt: { errors, typed } };
  const asked = [
    unnamedQuestions(filled, questions, NO_RSVP, LIMITS.openSeats),
    partyQuestions(filled, forWholeParty(questions), NO_RSVP),
  ];
  return html`<h2 class="question">${pages.rsvp.question}</h2>${ownLink}
    <form method="post" action="${form.action}#rsvp" novalidate>
      ${heading(locale, refusal)}${names.map((name) => field(locale, name, typed[name] ?? '', errors))}${asked}
      <input type="hidden" name="form_key" value="${form.key}">
      ${refusal?.reason !== 'ambiguous' && html`<button class="primary">${pages.rsvp.accept}</button>`}
    </form>${notes.deadline}`;
}

/** Above the fields, where the page opens: why it has come back. */
function heading(locale: Locale, refusal: PublicView['refusal']): Content {
  const { pages, openRsvp: words } = DICTIONARY[locale];
  if (refusal?.reason === 'throttled') return alert(words.tooMany);
  if (refusal?.reason === 'invalid') {
    // The errors of the fixed fields announce themselves, and those of questions do not.
    const isAnnounced = refusal.errors.some(({ field }) => field in INPUTS);
    const { notYetSaved } = pages.rsvp;
    return isAnnounced ? html`<p class="error">${notYetSaved}</p>` : alert(notYetSaved);
  }
  return (
    refusal?.reason === 'ambiguous' &&
    html`${alert(words.answeredAs(refusal.earlierName))}
      <button class="primary" name="earlier" value="correct">${words.correct}</button>
      <button name="earlier" value="add">${words.add}</button>`
  );
}

function field(locale: Locale, name: Input, value: string, errors: FieldError[]): Html {
  const error = errors.find(({ field }) => field === name);
  const message =
    error && html`<p class="error" id="${name}-error" role="alert">${error.message}</p>`;
  const invalid = error && html` aria-invalid="true" aria-describedby="${name}-error"`;
  return html`<div class="ask">
    <label for="${name}">${DICTIONARY[locale].openRsvp[name]}</label>${message}
    <input id="${name}" name="${name}" value="${value}" ${INPUTS[name]}${invalid}>
  </div>`;
}
