import { formatDate, formatZone, type ThemeName } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, type Html, html } from '../../html.ts';
import { artFile } from '../../themes/art.ts';
import { THEMES } from '../../themes/index.ts';
import type { EventView } from '../views.ts';
import { themeCard } from './card.ts';
import { details } from './details.ts';
import { hostBlock } from './host-block.ts';
import { news } from './notice.ts';
import { uploadedCard } from './uploaded-card.ts';
import { hours } from './when-and-where.ts';

/** Each event on a small card of its own. A greeting that the page already has is not repeated. */
export function inserts(events: EventView[], greeting: string): Html {
  const layout = [2, 4].includes(events.length) ? 'pairs' : 'threes';
  return html`<div class="inserts ${layout}">${events.map((event) => insert(event, greeting))}</div>`;
}

function insert(event: EventView, greeting: string): Html {
  const { locale, startsAt, timeZone, address, card } = event;
  const { divider } = THEMES[event.theme];
  const title = html`<h2>${event.title}</h2>`;
  // Where the date takes two lines, the day stays with its month.
  const date = formatDate(startsAt, timeZone, locale).replace(/(?<=\p{Nd}) /u, '\u00a0');
  const hosts = hostBlock(event, 'h3');
  // The art is a file, since that of four themes would not fit in a page's first 14 KB.
  const top = card
    ? uploadedCard(event, card, themeCard(event, null), 'insert')
    : html`<div class="band"><img src="${artFile(event.theme).path}" alt="" loading="lazy">${title}</div>`;
  return html`<article id="${event.slug}" class="insert ${event.theme}">${top}<div class="leaf">
    ${card && title}${news(event)}${
      !event.isCalledOff &&
      event.greeting !== greeting &&
      html`<section class="prose small">${event.greeting}</section>`
    }<section>
      <p class="lead">${date}</p>
      <p>${hours(event)}</p>
      <p class="small">${formatZone(startsAt, timeZone, locale)}</p>
    </section>
    <section><p class="lead">${event.venue}</p>${address && html`<p>${address}</p>`}</section>
    ${details(event, 'h3')}${hosts && [divider, hosts]}</div></article>`;
}

/** An insert has its own theme's colours and the page's letters: more fonts would slow a phone. */
export function insertStyles(events: EventView[]): Content {
  return [layoutStyles, [...new Set(events.map(({ theme }) => theme))].map(colours)];
}

function colours(name: ThemeName): Html {
  const { palette, cardLook } = THEMES[name];
  return css`
    .${name} { background: ${palette.paper}; color: ${palette.ink}; }
    .${name} .band { background: ${cardLook.cover}; color: ${palette[cardLook.namesColour]}; }
    .${name} .band::before { padding-top: ${String(cardLook.artAbove)}%; }
    .${name} .leaf { border-color: ${cardLook.cover}; }
    .${name} .lead, .${name} a, .${name} .leaf h2 { color: ${palette.accent}; }
    .${name} h3, .${name} .hosts h3 { color: ${palette.label}; }
  `;
}

const layoutStyles = css`
  .insert {
    display: flex;
    flex-direction: column;
    margin-top: 36px;
    box-shadow: 0 0 0 1px var(--foil), 0 14px 36px #0004;
    scroll-margin-top: 12px;
    break-inside: avoid;
    print-color-adjust: exact;
  }
  .insert h2 { position: relative; padding: 0 12% 22px; font: 400 2.2rem/1.25 var(--display); }
  .insert h2:lang(bn) { font-size: 1.9rem; line-height: 1.5; }
  .band { position: relative; overflow: hidden; border-bottom: 3px double; }
  .band::before { content: ""; display: block; }
  .band img { position: absolute; top: 0; left: 0; width: 100%; }
  .leaf { flex: auto; padding: 26px 18px 20px; border: solid; border-width: 0 6px 6px; }
  .leaf h2 { padding: 0 0 12px; }
  .leaf .lead { font-size: 1.1em; }
  .leaf section + section { margin-top: 18px; }
  .leaf .directions { margin-top: 4px; }
  .leaf .divider { margin: 20px auto 14px; }
  .leaf .notice { margin-bottom: 20px; padding: 12px; border: 3px double; background: none; color: inherit; }
  .uploaded ~ .leaf { border: 0; }
  .insert .uploaded { box-shadow: none; }
  @media screen and (min-width: 960px) {
    .inserts { display: flex; flex-wrap: wrap; justify-content: center; margin: 10px -1.5% 0; }
    .inserts .insert { width: 30.3%; margin: 36px 1.5% 0; }
    .pairs .insert { width: 47%; }
  }
`;
