// The second leaf of a folded card: each of a household's events.
import { DICTIONARY, formatCount, formatDate } from '@dawat/domain';
import { css } from '../css.ts';
import { type Html, html } from '../html.ts';
import { hostsLine } from '../pages/sections/host-block.ts';
import { hours } from '../pages/sections/when-and-where.ts';
import { fontSize, inOwnScript } from './document.ts';
import type { Invited } from './views.ts';

export const programmeStyles = css`
  article .programme { flex: 1; flex-flow: row wrap; place-content: space-evenly center; padding: 30px 34px; }
  .programme section { flex: 0 0 calc(100% / var(--columns)); min-width: 0; padding: 0 14px; }
  article .programme section + section { margin: 0; }
  .programme h3 { color: var(--accent); font: 400 1em/1.25 var(--display); text-wrap: balance; }
  .programme h3::after { content: ""; display: block; width: 6em; height: .8em; margin: .15em auto .35em; font-size: .8em; }
  .programme .day { color: var(--accent); }
  .programme .where, .programme .by, .programme .terms { margin-top: .45em; }
  .programme .aside, .programme .by, .programme .terms { font-size: .88em; }
`;

// The leaf's room at full size, in the widest theme.
const LETTERS_ACROSS = 88;
const ROWS = 21;
/** A display face may be this much wider. */
const WIDE_TITLE = 1.25;
const LARGEST = 1.25;

/** The seats and the date to answer by are said once if all events share them, and else with each. */
export function termsOf({ event, seats }: Invited): {
  seats: number | null;
  deadline: string | null;
} {
  const { rsvpDeadline, timeZone, locale } = event;
  return { seats, deadline: rsvpDeadline && formatDate(rsvpDeadline, timeZone, locale) };
}

export function isShared(all: Invited[], term: 'seats' | 'deadline'): boolean {
  return new Set(all.map((one) => termsOf(one)[term])).size === 1;
}

export function programme(all: Invited[]): Html {
  const entries = all.map((one) => entryOf(one, all));
  const columns =
    all.length <= 3 ? all.length : Math.ceil(all.length / Math.ceil(Math.sqrt(all.length / 2)));
  const titleSize = titleSizeOf(entries);
  let scale = LARGEST;
  const breaksDay = (): boolean =>
    entries.some(({ day }) => widthOf(day) * scale > lettersIn(columns));
  while (heightOf(entries, columns, scale) > ROWS || (scale > 0.9 && breaksDay())) scale *= 0.97;
  return html`<div class="paper programme" style="--columns:${String(columns)};${fontSize(scale)}">${entries.map(
    ({ title, day, time, venue, address, invitedBy, hosts, terms }) => html`<section>
      <h3 style="${fontSize(titleSize)}">${inOwnScript(title)}</h3>
      <p class="day">${day}</p><p>${time}</p>
      <p class="where">${venue}</p>${address && html`<p class="aside">${address}</p>`}
      ${hosts && html`<p class="by"><b>${invitedBy}</b><br>${hosts}</p>`}
      ${terms && html`<p class="terms prose"><b>${terms}</b></p>`}</section>`,
  )}</div>`;
}

type Entry = Record<
  'title' | 'day' | 'time' | 'venue' | 'address' | 'invitedBy' | 'hosts' | 'terms',
  string
>;

function entryOf(one: Invited, all: Invited[]): Entry {
  const { event } = one;
  const { locale } = event;
  const { hosts, pages } = DICTIONARY[locale];
  const { seats, deadline } = termsOf(one);
  const terms = [
    seats && !isShared(all, 'seats') && pages.print.seats(formatCount(seats, locale)),
    deadline && !isShared(all, 'deadline') && pages.rsvp.answerBy(deadline),
  ];
  return {
    title: event.title,
    day: formatDate(event.startsAt, event.timeZone, locale),
    time: hours(event),
    venue: event.venue,
    address: event.address ?? '',
    invitedBy: hosts.invitedBy,
    hosts: hostsLine(event),
    terms: terms.filter(Boolean).join('\n'),
  };
}

/** The title's ornament, "Invited By" and the gaps. */
const FIXED_ROWS = 3.4;

/** In rows of full size. Each row of events is as tall as its longest. */
function heightOf(entries: Entry[], columns: number, scale: number): number {
  const across = lettersIn(columns);
  const rows = (text: string, size: number): number =>
    text
      .split('\n')
      .reduce((sum, line) => sum + Math.ceil((widthOf(line) * size * scale) / across) * size, 0);
  const heights = entries.map(
    ({ title, day, time, venue, address, hosts, terms }) =>
      rows(title, titleSizeOf(entries) * WIDE_TITLE) / WIDE_TITLE +
      rows([day, time, venue].join('\n'), 1) +
      rows([address, hosts, terms].join('\n'), 0.88) +
      FIXED_ROWS,
  );
  let total = 0;
  for (let first = 0; first < heights.length; first += columns)
    total += Math.max(...heights.slice(first, first + columns));
  return total * scale;
}

function lettersIn(columns: number): number {
  return LETTERS_ACROSS / columns - 2;
}

/** In letters. Marks above and below a Bangla letter take no room. */
function widthOf(line: string): number {
  return line.replace(/\p{Mn}/gu, '').length;
}

/** All alike, and smaller if one is long. */
function titleSizeOf(entries: Entry[]): number {
  return entries.some(({ title }) => widthOf(title) > 20) ? 1.2 : 1.6;
}
