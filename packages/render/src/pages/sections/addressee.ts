import { DICTIONARY, formatCount, hasBanglaLetters, type Locale } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import { isAwaited } from '../rsvp/notes.ts';
import type { HouseholdView } from '../views.ts';

/** The guest's name, as on an envelope. Its script need not be the page's. */
export function addressee(locale: Locale, name: string, call: Content): Html {
  return html`<header>
    <p class="label">${DICTIONARY[locale].pages.invitation.addressedTo}</p>
    <p class="lead" lang="${hasBanglaLetters(name) ? 'bn' : 'en'}">${name}</p>
    ${call}</header>`;
}

/** Above the card, so that the first screen says whether an answer is wanted. */
export function callToAnswer(locale: Locale, { guests }: HouseholdView): Content {
  const words = DICTIONARY[locale].pages.rsvp;
  const awaited = guests.filter(isAwaited).length;
  if (awaited > 0) {
    const call =
      guests.length > 1
        ? words.answerFor(formatCount(awaited, locale), awaited)
        : words.pleaseAnswer;
    return html`<a class="call" href="#rsvp">${call}</a>`;
  }
  const hasAnswered = guests.some(({ rsvp }) => rsvp.status !== 'pending');
  return hasAnswered && html`<a class="phone small" href="#rsvp">${words.seeAnswer}</a>`;
}

export const addresseeStyles = css`
  header { padding: 0 14px 24px; }
  header .lead { font-size: 1.75rem; }
  header .lead:lang(bn) { font-size: 1.5rem; }
  .call {
    display: inline-block;
    margin-top: 14px;
    padding: 9px 22px;
    border-radius: 24px;
    background: var(--foil);
    color: var(--ground);
    text-decoration: none;
    outline-color: var(--foil);
  }
  @media print { header a { display: none; } }
  @media screen {
    header .label { color: var(--foil); }
    header .lead { color: inherit; }
  }
`;
