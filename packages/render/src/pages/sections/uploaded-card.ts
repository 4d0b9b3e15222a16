import { CARD_WIDTHS, cardImageName, formatDate } from '@dawat/domain';
import { coupleLine } from '../../couple.ts';
import { css } from '../../css.ts';
import { type Html, html, trusted } from '../../html.ts';
import type { CardView, EventView } from '../views.ts';

// The frame is outside the shadow host, which a card can restyle through `:host`. Its containment
// clips all that the card paints, and is what `position: fixed` is measured from.
const frameStyles = css`
  .uploaded { position: relative; box-shadow: 0 10px 40px #0004; break-inside: avoid; }
  .uploaded h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .uploaded img { display: block; width: 100%; height: auto; background: var(--paper); }
  .uploaded > div {
    min-height: 240px;
    contain: paint;
    container-type: inline-size;
    /* The same, for browsers with no containment. */
    overflow: hidden;
    transform: scale(1);
  }
`;

// A blank page for the card to start from. `:where` lets any rule of its own win.
const blankPage = css`
  :host { all: initial; display: block; background: #fff; color: #000; font-family: var(--text); }
  :where(card-html, card-body) { display: flow-root; }
  :where(card-html) { min-height: 240px; overflow-x: auto; }
  :where(card-html *:not(svg *)) { max-width: 100%; }
`;

/** The couple's own design. The heading stays, for those who cannot see it. */
export function uploadedCard(event: EventView, card: CardView): Html {
  return html`<div class="uploaded">
    <style>${frameStyles}</style>
    <h1>${event.title} ${coupleLine(event)}</h1>
    ${card.kind === 'image' ? picture(event, card) : shadowRoot(card.sanitisedMarkup)}</div>`;
}

function picture(event: EventView, { folder, width, height }: CardView & { kind: 'image' }): Html {
  const urlAt = (pixels: number): string => `${folder}/${cardImageName(pixels)}`;
  const date = formatDate(event.startsAt, event.timeZone, event.locale);
  return html`<img src="${urlAt(CARD_WIDTHS[1])}"
    srcset="${CARD_WIDTHS.map((pixels) => `${urlAt(pixels)} ${pixels}w`).join()}"
    sizes="(min-width:520px) 500px,calc(100vw - 20px)" width="${width}" height="${height}"
    fetchpriority="high" alt="${event.title}, ${date}">`;
}

function shadowRoot(sanitisedMarkup: string): Html {
  return html`<div><div>
    <template shadowrootmode="open"><style>${blankPage}</style>${trusted(sanitisedMarkup)}</template>
  </div></div>`;
}
