import { DICTIONARY, formatCount, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';
import type { GuestView } from '../views.ts';
import { formField } from './rsvp-field.ts';
import { messageField, questionFields } from './rsvp-questions.ts';

/** Up to this many seats a party size is one tap; beyond, it is typed. */
const MOST_CHOICES = 10;

export function rsvpForm(locale: Locale, guest: GuestView): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { seats, questions, refusal } = guest;
  const isRefused = refusal?.reason === 'invalid';
  const partySize = seats > MOST_CHOICES ? typedPartySize : chosenPartySize;
  // The fragment outlives the redirect, so the guest lands on their answer.
  return html`<form method="post" action="${guest.formAction}#rsvp">
    ${isRefused && html`<p class="error" role="alert">${words.notYetSaved}</p>`}${
      questions.length > 0 && html`<p class="label">${words.ifComing}</p>`
    }${seats > 1 ? partySize(locale, guest) : formField(guest, 'party_size').error}${[
      questionFields(locale, guest),
      messageField(locale, guest),
      formField(guest, 'answer').error,
    ]}
    <button class="primary" name="answer" value="accept">${words.accept}</button>
    <button name="answer" value="decline">${words.decline}</button>
  </form>`;
}

function chosenPartySize(locale: Locale, guest: GuestView): Html {
  const { typed, error, invalid } = formField(guest, 'party_size');
  const chosen = (!error && Number(typed)) || guest.partySize;
  const choices = Array.from({ length: guest.seats }, (_, index) => index + 1).map(
    (size) => html`<label>
      <input type="radio" name="party_size" value="${size}"${size === chosen && html` checked`}>
      <span>${formatCount(size, locale)}</span>
    </label>`,
  );
  // The blank tells a family that chose nothing, and is asked, from a script that means one.
  return html`<fieldset class="seats"${invalid}>
    <legend>${DICTIONARY[locale].pages.rsvp.howMany}</legend>
    <input type="hidden" name="party_size">${choices}${error}</fieldset>`;
}

function typedPartySize(locale: Locale, guest: GuestView): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { partySize, seats } = guest;
  const { typed, error, invalid } = formField(guest, 'party_size');
  return html`<label for="party">${words.howMany}</label>
    <p class="small">${words.seats(formatCount(seats, locale))}</p>
    <input id="party" name="party_size" inputmode="numeric" autocomplete="off"
      value="${typed ?? (partySize && formatCount(partySize, locale))}"${invalid}>${error}`;
}

export const rsvpFormStyles = css`
  fieldset { min-width: 0; margin-bottom: 14px; padding: 0; border: 0; }
  legend { width: 100%; margin-bottom: 8px; padding: 0; }
  .seats label { position: relative; display: inline-block; margin: 2px; }
  /* Older browsers keep their own radio buttons: Opera Mini does not redraw a page after a tap. */
  @supports (--a: 0) {
    .seats input { position: absolute; left: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
  }
  .seats span { display: block; width: 44px; border: 1px solid var(--label); border-radius: 50%; line-height: 42px; }
  :checked + span { border-color: var(--accent); background: var(--accent); color: var(--paper); }
  :focus-visible + span { outline: 2px solid var(--accent); outline-offset: 2px; }
  @media (forced-colors: active) { :checked + span { outline: 3px solid; } }
  #party {
    width: 6em;
    margin: 8px 0;
    padding: 10px;
    border: 1px solid var(--label);
    background: #fff;
    color: inherit;
    font: inherit;
    text-align: center;
  }
  .error { margin: 8px 0; padding: 8px 12px; background: #fbe3df; color: #8f1309; }
`;
