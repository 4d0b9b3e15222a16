import { DICTIONARY, type FieldError, type Locale, type TypedRegistration } from '@dawat/domain';
import { type Content, type Html, html } from '../../html.ts';
import type { RsvpNotes } from './rsvp.ts';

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
  typed: TypedRegistration;
}

export type RegistrationRefusal =
  { reason: 'closed' | 'throttled' | 'repeated' } | { reason: 'invalid'; errors: FieldError[] };

const INPUTS: Record<keyof TypedRegistration, Html> = {
  name: html`autocomplete="name" required`,
  phone: html`type="tel" autocomplete="tel" required`,
  party_size: html`inputmode="numeric" autocomplete="off" required`,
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
  const names = Object.keys(INPUTS) as (keyof TypedRegistration)[];
  return html`<h2 class="question">${pages.rsvp.question}</h2>${ownLink}
    <form method="post" action="${form.action}#rsvp" novalidate>
      ${refusal?.reason === 'throttled' && alert(words.tooMany)}${names.map((name) => field(locale, name, form.typed[name], errors))}
      <input type="hidden" name="form_key" value="${form.key}">
      <button class="primary">${pages.rsvp.accept}</button>
    </form>${notes.deadline}`;
}

function field(
  locale: Locale,
  name: keyof TypedRegistration,
  value: string,
  errors: FieldError[],
): Html {
  const error = errors.find(({ field }) => field === name);
  const message =
    error && html`<p class="error" id="${name}-error" role="alert">${error.message}</p>`;
  const invalid = error && html` aria-invalid="true" aria-describedby="${name}-error"`;
  return html`<div class="ask">
    <label for="${name}">${DICTIONARY[locale].openRsvp[name]}</label>${message}
    <input id="${name}" name="${name}" value="${value}" ${INPUTS[name]}${invalid}>
  </div>`;
}

function alert(message: string): Html {
  return html`<p class="error" role="alert">${message}</p>`;
}
