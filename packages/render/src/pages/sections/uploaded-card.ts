import { CARD_WIDTHS, cardImageName, formatDate } from '@dawat/domain';
import { coupleLine } from '../../couple.ts';
import { css } from '../../css.ts';
import { type Html, html, trusted } from '../../html.ts';
import type { CardView, EventView } from '../views.ts';
import { FIT_SCRIPT } from './fit-script.ts';

// The frame is outside the shadow host, which a card can restyle through `:host`. Its containment
// clips all that the card paints, and is what `position: fixed` is measured from.
const frameStyles = css`
  .uploaded { position: relative; box-shadow: 0 10px 40px #0004; break-inside: avoid; }
  .uploaded > h1 { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%); }
  .uploaded img { display: block; width: 100%; height: auto; background: var(--paper); }
  .uploaded > div {
    min-height: 240px;
    contain: paint;
    container-type: inline-size;
    /* The same, for browsers with no containment. */
    overflow: hidden;
    transform: scale(1);
  }
  .uploaded template { display: none; }
  .uploaded .card::before, .uploaded .card::after { padding-top: 25%; }
`;

// A blank page for the card to start from. `:where` lets any rule of its own win.
const blankPage = css`
  :host { all: initial; display: block; background: #fff; color: #000; font-family: var(--text); }
  :where(card-html, card-body) { display: flow-root; }
  :where(card-html) { min-height: 240px; overflow-x: auto; }
  :where(card-html *:not(svg *)) { max-width: var(--widest, 100%); }
`;

// Until the script has measured such a card, or if none runs: an upright page that scrolls.
const pageForPlacing = css`
  :where(card-html) { position: relative; min-height: 140cqw; overflow: auto; transform: scale(1); }
  :where(card-body) { min-height: inherit; }
`;

/** As the sanitiser spells it. */
const PLACED = /position:(absolute|fixed)/i;

/**
 * The couple's own design. A cover keeps its heading, for those who cannot see it, and `standIn` is for
 * browsers that cannot show an HTML card.
 */
export function uploadedCard(
  event: EventView,
  card: CardView,
  standIn: Html,
  place: 'cover' | 'insert',
): Html {
  const isCover = place === 'cover';
  const needsFitting = card.kind === 'html' && PLACED.test(card.sanitisedMarkup);
  return html`<div class="uploaded">
    <style>${frameStyles}</style>
    ${isCover && html`<h1>${event.title} ${coupleLine(event)}</h1>`}${card.kind === 'image' ? picture(event, card, isCover) : shadowRoot(card.sanitisedMarkup, standIn)}</div>${needsFitting && html`<script>${trusted(FIT_SCRIPT)}</script>`}`;
}

function picture(
  event: EventView,
  { folder, width, height }: CardView & { kind: 'image' },
  isCover: boolean,
): Html {
  const urlAt = (pixels: number): string => `${folder}/${cardImageName(pixels)}`;
  const date = formatDate(event.startsAt, event.timeZone, event.locale);
  return html`<img src="${urlAt(CARD_WIDTHS[1])}"
    srcset="${CARD_WIDTHS.map((pixels) => `${urlAt(pixels)} ${pixels}w`).join()}"
    sizes="(min-width:520px) 500px,calc(100vw - 20px)" width="${width}" height="${height}"
    ${isCover ? html`fetchpriority="high"` : html`loading="lazy"`} alt="${event.title}, ${coupleLine(event)}, ${date}">`;
}

// A host's own children show only where the browser makes no shadow root of the template.
function shadowRoot(sanitisedMarkup: string, standIn: Html): Html {
  return html`<div><div>
    <template shadowrootmode="open">
      <style>${blankPage}${PLACED.test(sanitisedMarkup) && pageForPlacing}</style>${trusted(sanitisedMarkup)}</template>
    <div aria-hidden="true">${standIn}</div>
  </div></div>`;
}
