import { DICTIONARY, formatDate } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Content, html } from '../../html.ts';
import { placeLine } from '../../place.ts';
import type { EventView } from '../views.ts';
import { hours } from './when-and-where.ts';

/** What a guest must read before an event's details. */
export function news(event: EventView): Content {
  const { locale, timeZone, timeChangedAt, placeChangedAt } = event;
  const words = DICTIONARY[locale].pages.invitation;
  if (event.isCalledOff) return html`<p class="notice lead">${words.calledOff}</p>`;
  if (!timeChangedAt && !placeChangedAt) return null;

  const date = (instant: Date): string => formatDate(instant, timeZone, locale);
  // The old details are left out: guests differ in which they were given.
  const change = (at: Date | null, heading: string, now: string): Content =>
    at &&
    html`<div><p class="lead">${heading}</p><p>${words.nowReads(now)}</p><p class="small">${words.changedOn(date(at))}</p></div>`;
  return html`<div class="notice" role="note">${[
    change(timeChangedAt, words.timeChanged, `${date(event.startsAt)}, ${hours(event)}`),
    change(placeChangedAt, words.placeChanged, placeLine(event)),
  ]}</div>`;
}

export function changesOf({ locale, timeChangedAt, placeChangedAt }: EventView): string[] {
  const words = DICTIONARY[locale].pages.invitation;
  return [timeChangedAt && words.timeChanged, placeChangedAt && words.placeChanged].filter(
    (line) => line !== null,
  );
}

/** Above the couple's card: which events have news, each leading to its insert. */
export function headlines(events: EventView[]): Content {
  const lines = events.flatMap((event) => {
    const words = DICTIONARY[event.locale].pages.invitation;
    const told = event.isCalledOff ? [words.calledOff] : changesOf(event);
    if (told.length === 0) return [];
    return html`<div><a class="lead" href="#${event.slug}">${event.title}</a>${told.map((line) => html`<p>${line}</p>`)}</div>`;
  });
  return lines.length > 0 && html`<div class="notice" role="note">${lines}</div>`;
}

export const noticeStyles = css`
  .notice { margin-bottom: 16px; padding: 18px; background: var(--paper); color: var(--ink); }
  .notice div + div { margin-top: 14px; }
`;
