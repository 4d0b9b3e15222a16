import { DICTIONARY, formatDate, hasBanglaLetters } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';
import type { Theme } from '../../themes/theme.ts';
import type { EventView } from '../views.ts';
import { uploadedCard } from './uploaded-card.ts';

/** Past this many characters, a name is set smaller. */
const SHORT_NAME = 14;
/** So is a name with a word this long, which would else be broken on a narrow phone. */
const LONG_WORD = /\S{10}/;

export function card(event: EventView, theme: Theme): Html {
  if (event.card) return uploadedCard(event, event.card, themeCard(event, null), 'cover');
  return themeCard(event, theme.cardArt);
}

export function themeCard(event: EventView, art: Html | null): Html {
  return cardFace(event, formatDate(event.startsAt, event.timeZone, event.locale), art);
}

export function cardFace(
  { locale, title, bride, groom }: Pick<EventView, 'locale' | 'title' | 'bride' | 'groom'>,
  date: string,
  art: Html | null,
): Html {
  const isLong = (text: string): boolean => text.length > SHORT_NAME || LONG_WORD.test(text);
  const size = [bride, groom].some(isLong) ? 'long' : 'short';
  const name = (text: string): Html =>
    html`<span lang="${hasBanglaLetters(text) ? 'bn' : 'en'}">${text}</span>`;
  const { coupleJoiner } = DICTIONARY[locale].pages.invitation;
  return html`<div class="card">
    ${art}<div>
      <h1>
        <span class="caps">${title}</span> <span class="couple ${size}">
          ${name(bride)} <small>${coupleJoiner}</small> ${name(groom)}</span>
      </h1>
      <p>${date}</p>
    </div>
  </div>`;
}

export const cardStyles = css`
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    color: var(--onGround);
    box-shadow: 0 18px 50px #0007;
    break-inside: avoid;
    -webkit-print-color-adjust: exact;
    print-color-adjust: exact;
  }
  /* These two keep the words clear of the art. */
  .card::before { content: ""; padding-top: var(--above); }
  .card::after { content: ""; padding-top: var(--below); }
  .art svg { position: absolute; top: 0; left: 0; width: 100%; height: 100%; }
  .card > div { position: relative; }
  .card span, .card small { display: block; }
  .card p, .caps:lang(en) { font-size: .95em; }
  .caps:lang(bn) { font-size: 1.25em; }
  .couple { margin: 18px 0 16px; color: var(--names); font: 400 4rem/1.1 var(--display); }
  .couple.long { font-size: 2.3rem; line-height: 1.2; }
  .couple :lang(bn) { font-size: .8em; line-height: 1.35; }
  .couple small:lang(en), .couple small:lang(bn) { font-size: 1.6rem; line-height: 1.3; }
  @media print { .card { margin-bottom: 24px; box-shadow: none; } }
  @media (max-width: 370px) {
    .couple { font-size: 3.1rem; }
    .couple.long { font-size: 1.9rem; }
  }
`;
