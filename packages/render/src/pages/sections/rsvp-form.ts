import { DICTIONARY, formatCount, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import type { GuestView } from '../views.ts';

/** Up to this many seats a party size is one tap; beyond, it is typed. */
const MOST_CHOICES = 10;

export function rsvpForm(locale: Locale, guest: GuestView): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { seats, refusal } = guest;
  const message = refusal?.reason === 'invalid' && refusal.error.message;
  const error = message && html`<p class="error" id="error" role="alert">${message}</p>`;
  const partySize = seats > MOST_CHOICES ? typedPartySize : chosenPartySize;
  // The fragment outlives the redirect, so the guest lands on their answer.
  return html`<form method="post" action="${guest.formAction}#rsvp">
    ${seats > 1 && partySize(locale, guest)}${error}
    <button class="primary" name="answer" value="accept">${words.accept}</button>
    <button name="answer" value="decline">${words.decline}</button>
  </form>`;
}

function chosenPartySize(locale: Locale, guest: GuestView): Html {
  const chosen = Math.min(guest.partySize ?? guest.seats, guest.seats);
  const choices = Array.from({ length: guest.seats }, (_, index) => index + 1).map(
    (size) => html`<label>
      <input type="radio" name="party_size" value="${size}"${size === chosen && html` checked`}>
      <span>${formatCount(size, locale)}</span>
    </label>`,
  );
  return html`<fieldset${describedByError(guest)}>
    <legend>${DICTIONARY[locale].pages.rsvp.howMany}</legend>${choices}</fieldset>`;
}

function typedPartySize(locale: Locale, guest: GuestView): Html {
  const words = DICTIONARY[locale].pages.rsvp;
  const { refusal, partySize, seats } = guest;
  const value =
    refusal?.reason === 'invalid'
      ? refusal.typedPartySize
      : formatCount(partySize ?? seats, locale);
  return html`<label for="party">${words.howMany}</label>
    <p class="small">${words.seats(formatCount(seats, locale))}</p>
    <input id="party" name="party_size" inputmode="numeric" autocomplete="off"
      value="${value}"${describedByError(guest)}>`;
}

function describedByError({ refusal }: GuestView): Content {
  const isWrong = refusal?.reason === 'invalid' && refusal.error.field === 'party_size';
  return isWrong && html` aria-describedby="error" aria-invalid="true"`;
}

export const rsvpFormStyles = css`
  fieldset { min-width: 0; margin-bottom: 14px; padding: 0; border: 0; }
  legend { width: 100%; margin-bottom: 8px; padding: 0; }
  fieldset label { position: relative; display: inline-block; margin: 2px; }
  fieldset input { position: absolute; left: 0; width: 100%; height: 100%; opacity: 0; cursor: pointer; }
  fieldset span { display: block; width: 44px; border: 1px solid var(--label); border-radius: 50%; line-height: 42px; }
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
