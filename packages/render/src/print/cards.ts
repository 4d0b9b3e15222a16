import { DICTIONARY, formatCount, formatDate, formatDays, formatPhone } from '@dawat/domain';
import { css } from '../css.ts';
import { type Content, type Html, html } from '../html.ts';
import { cardFace, cardStyles, themeCard } from '../pages/sections/card.ts';
import { hostsLine } from '../pages/sections/host-block.ts';
import { hours } from '../pages/sections/when-and-where.ts';
import type { EventView } from '../pages/views.ts';
import { placeLine } from '../place.ts';
import { qrCode } from '../qr.ts';
import { THEMES } from '../themes/index.ts';
import { fontSize, inOwnScript, inSheets, printStart, sizeToFit, stamp } from './document.ts';
import { fitGreeting } from './fit-greeting.ts';
import { namesakeKey, namesakeMark } from './namesakes.ts';
import { type DrawPng, ornamentStyles } from './ornament.ts';
import { isShared, programme, programmeStyles, termsOf } from './programme.ts';
import type { Addressee, PrintJob } from './views.ts';

const styles = css`
  .sheet { display: grid; grid-template-rows: 1fr 1fr; place-items: center; }
  article { display: flex; width: 192mm; height: 134mm; outline: .2mm solid #bbb; }
  article:lang(bn) { font-size: 1.05rem; line-height: 1.55; }
  /* The themes are drawn for a card about 500 pixels wide. */
  article .card { zoom: .6; flex: 0 0 41%; justify-content: center; min-width: 0; margin: 0; overflow: hidden; box-shadow: none; }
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
  footer .mark { font-size: 10pt; text-align: center; }
  /* Between the two cards, since a printer cannot reach the sheet's edge. */
  .sheet > div { position: relative; }
  .key { position: absolute; top: 100%; width: 100%; margin: 1mm 0; overflow: hidden; font: 8pt/1.6 sans-serif, var(--text); text-align: left; text-overflow: ellipsis; white-space: nowrap; }
  div + div > .key { top: auto; bottom: 100%; }
  .sheet > .folded { grid-row: span 2; }
  .folded article + article { border-top: .2mm dotted #bbb; }
  .folded article { outline: 0; }
  .folded { outline: .2mm solid #bbb; }
  .rule { flex: none; width: 180px; height: 24px; margin: 0 auto; }
  footer .stamp { margin-top: 6px; font-size: 9pt; }
`;

/**
 * Two cards to a sheet, or one that folds to the same size if it has several events. Those must
 * come first. `drawPng` turns SVG into a picture.
 */
export async function renderCards(
  job: PrintJob,
  guests: Addressee[],
  drawPng: DrawPng,
): Promise<Iterable<string>> {
  const theme = THEMES[job.event.theme];
  const start = printStart(job, {
    title: 'Cards',
    advice: advice(guests),
    styles: [cardStyles, styles, programmeStyles, await ornamentStyles(theme, drawPng)],
  });
  return inSheets(
    start,
    guests,
    (first) => (isFolded(first) ? 1 : 2),
    (guest) => card(job, guest),
  );
}

function isFolded({ events }: Addressee): boolean {
  return events.length > 1;
}

function card(job: PrintJob, guest: Addressee): Html {
  const { event, events } = guest;
  const { locale } = event;
  const art = html`<i></i>`;
  const paper = html`<div class="paper">${wording(guest)}${reply(job, guest)}</div>`;
  if (!isFolded(guest))
    return html`<div><article lang="${locale}">${themeCard(event, art)}${paper}</article>${namesakeKey(guest)}</div>`;
  const title = DICTIONARY[locale].pages.invitation.celebrations;
  const days = formatDays(
    events.map((one) => one.event),
    locale,
  );
  return html`<div class="folded">
    <article lang="${locale}">${cardFace({ ...event, title }, days, art)}${paper}</article>
    <article lang="${locale}">${programme(events)}</article>${namesakeKey(guest)}</div>`;
}

function advice(guests: Addressee[]): Content {
  return [
    'Print on A4 card at 100%, and cut along the grey lines.',
    guests.some(isFolded) && ' Fold a card with several events along its dotted line.',
    guests.some(({ namesake }) => namesake) &&
      html`<p>Some guests share a name. Their cards have a mark under the code, and the margin that
        you cut off says whose each is.</p>`,
    guests.some((guest) => !greetingFit(guest)) &&
      html`<p><b>The greeting is too long for some of these cards, which go without it.</b> Shorten
        it to have it printed. Guests read all of it on their page.</p>`,
  ];
}

function wording(guest: Addressee): Html {
  const { event, name } = guest;
  const words = DICTIONARY[event.locale];
  const fit = greetingFit(guest);
  const size = fit
    ? fontSize(fit.detailsScale)
    : sizeToFit(340, name, ...detailsOf(guest).slice(1));
  return html`<div style="${size}">
    <header>
      <p class="label">${words.pages.invitation.addressedTo}</p>
      <h2><span style="${sizeToFit(50, name)}">${inOwnScript(name)}</span></h2>
    </header>
    ${isFolded(guest) && html`<i class="rule"></i>`}
    ${fit && html`<p class="prose" style="${fontSize(fit.greetingScale / fit.detailsScale)}">${event.greeting}</p>`}
    ${!isFolded(guest) && details(event)}</div>`;
}

function details(event: EventView): Html {
  const hostNames = hostsLine(event);
  return html`<div>
      <p class="lead">${formatDate(event.startsAt, event.timeZone, event.locale)}</p>
      <p>${hours(event)}</p>
      <p>${placeLine(event)}</p>
    </div>
    ${hostNames && html`<p class="small"><b>${DICTIONARY[event.locale].hosts.invitedBy}</b><br>${hostNames}</p>`}`;
}

/** What shares the paper with the greeting. */
function detailsOf(guest: Addressee): string[] {
  const { event } = guest;
  return isFolded(guest) ? [] : [hours(event), placeLine(event), hostsLine(event)];
}

function greetingFit(guest: Addressee): ReturnType<typeof fitGreeting> {
  return fitGreeting(guest.event.greeting, guest.name, detailsOf(guest));
}

function reply(job: PrintJob, guest: Addressee): Html {
  const { event, events, link } = guest;
  const { locale, contactPhone } = event;
  const { seats, deadline } = termsOf(events[0]);
  const { print, rsvp } = DICTIONARY[locale].pages;
  return html`<footer>
    <figure>${qrCode(link, print.scanToAnswer)}${namesakeMark(guest)}</figure><div>
      <p><b>${print.scanToAnswer}</b></p>
      ${seats !== null && seats > 1 && isShared(events, 'seats') && html`<p>${rsvp.seats(formatCount(seats, locale))}</p>`}
      ${deadline && isShared(events, 'deadline') && html`<p>${rsvp.answerBy(deadline)}</p>`}
      ${contactPhone && html`<p>${print.call(formatPhone(contactPhone))}</p>`}${stamp(job)}</div>
  </footer>`;
}
