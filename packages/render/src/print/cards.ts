import { DICTIONARY, formatCount, formatDate, formatPhone, type ThemeName } from '@dawat/domain';
import { css } from '../css.ts';
import { type Html, html } from '../html.ts';
import { plainSvg } from '../link-preview/plain-svg.ts';
import { card, cardStyles } from '../pages/sections/card.ts';
import { hours } from '../pages/sections/when-and-where.ts';
import { placeLine } from '../place.ts';
import { qrCode } from '../qr.ts';
import { THEMES } from '../themes/index.ts';
import { inOwnScript, inSheets, printStart, sizeToFit, stamp } from './document.ts';
import type { Addressee, PrintJob } from './views.ts';

/** A longer greeting is left to the guest's page, rather than set too small to read. */
const LONGEST_GREETING = 400;

const styles = css`
  .sheet { display: grid; grid-template-rows: 1fr 1fr; place-items: center; }
  article { display: flex; width: 192mm; height: 134mm; outline: .2mm solid #bbb; }
  article:lang(bn) { font-size: 1.05rem; line-height: 1.55; }
  /* The themes are drawn for a card about 500 pixels wide. */
  article .card { zoom: .6; flex: 0 0 41%; justify-content: center; min-width: 0; margin: 0; overflow: hidden; box-shadow: none; }
  .card > i { position: absolute; inset: 0; }
  article .paper {
    zoom: .74;
    flex: 1;
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    min-width: 0;
    padding: 38px 40px 32px;
    box-shadow: none;
  }
  .paper > div { display: flex; flex: 1; flex-direction: column; justify-content: space-evenly; }
  .paper h2 { color: var(--accent); font-size: 1.6rem; line-height: 1.35; }
  .paper b { color: var(--label); font: inherit; }
  footer { display: flex; gap: 18px; align-items: center; padding-top: 12px; border-top: 1px solid var(--label); font-size: .85em; text-align: left; }
  footer .qr { width: 150px; }
  footer .stamp { margin-top: 6px; font-size: 9pt; }
`;

/** A theme's ornament in the shape of a printed card's cover, at over 300 dots an inch. */
export function renderCoverArt(theme: ThemeName): string {
  return html`<svg xmlns="http://www.w3.org/2000/svg" width="1000" height="1702"
    viewBox="0 0 400 681">${plainSvg(THEMES[theme].cardArt)}</svg>`.markup;
}

/**
 * Two cards to a sheet. `coverArt` is `renderCoverArt` as a PNG: a page and its PDF hold a
 * picture once, where they would hold a drawing once for each card.
 */
export function renderCards(
  job: PrintJob,
  guests: Addressee[],
  coverArt: string,
): Iterable<string> {
  const theme = { ...THEMES[job.event.theme], cardArt: html`<i></i>` };
  const art = html`.card>i{background:url(data:image/png;base64,${coverArt}) 0 0/100% 100%}`;
  const start = printStart(job, {
    title: 'Cards',
    advice: 'Print on A4 card at 100%, and cut along the grey lines.',
    styles: [cardStyles, styles, art],
  });
  return inSheets(
    start,
    guests,
    2,
    (guest) => html`<article lang="${guest.event.locale}">
      ${card({ ...guest.event, card: null }, theme)}
      <div class="paper">${wording(guest)}${reply(job, guest)}</div>
    </article>`,
  );
}

function wording({ event, name }: Addressee): Html {
  const { locale, hosts } = event;
  const words = DICTIONARY[locale];
  const greeting = event.greeting.length > LONGEST_GREETING ? null : event.greeting;
  const hostNames = hosts.names.join(` ${words.hosts.and} `);
  return html`<div style="${sizeToFit(340, name, greeting, placeLine(event), hostNames)}">
    <header>
      <p class="label">${words.pages.invitation.addressedTo}</p>
      <h2><span style="${sizeToFit(50, name)}">${inOwnScript(name)}</span></h2>
    </header>
    ${greeting && html`<p>${greeting}</p>`}
    <div>
      <p class="lead">${formatDate(event.startsAt, event.timeZone, locale)}</p>
      <p>${hours(event)}</p>
      <p>${placeLine(event)}</p>
    </div>
    ${hostNames && html`<p class="small"><b>${words.hosts.invitedBy}</b><br>${hostNames}</p>`}</div>`;
}

function reply(job: PrintJob, { event, seats, link }: Addressee): Html {
  const { locale, rsvpDeadline, timeZone, contactPhone } = event;
  const { print, rsvp } = DICTIONARY[locale].pages;
  return html`<footer>
    ${qrCode(link, print.scanToAnswer)}<div>
      <p><b>${print.scanToAnswer}</b></p>
      ${seats > 1 && html`<p>${rsvp.seats(formatCount(seats, locale))}</p>`}
      ${rsvpDeadline && html`<p>${rsvp.answerBy(formatDate(rsvpDeadline, timeZone, locale))}</p>`}
      ${contactPhone && html`<p>${print.call(formatPhone(contactPhone))}</p>`}${stamp(job)}</div>
  </footer>`;
}
