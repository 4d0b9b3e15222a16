import { DICTIONARY, formatDate, formatTime, formatZone } from '@dawat/domain';
import { type Html, html } from '../../html.ts';
import type { EventView } from '../views.ts';

export function whenAndWhere(event: EventView): Html {
  const { locale, startsAt, timeZone, address } = event;
  const words = DICTIONARY[locale].pages.invitation;
  return html`<section>
      <h2 class="label">${words.when}</h2>
      <p class="lead">${formatDate(startsAt, timeZone, locale)}</p>
      <p>${hours(event)}</p>
      <p class="small">${formatZone(startsAt, timeZone, locale)}</p>
    </section>
    <section>
      <h2 class="label">${words.where}</h2>
      <p class="lead">${event.venue}</p>
      ${address && html`<p>${address}</p>`}</section>`;
}

/** The end carries its date only when that differs from the start's. */
export function hours({ locale, startsAt, endsAt, timeZone }: EventView): string {
  const start = formatTime(startsAt, timeZone, locale);
  if (!endsAt) return start;
  const end = formatTime(endsAt, timeZone, locale);
  const endDate = formatDate(endsAt, timeZone, locale);
  if (endDate === formatDate(startsAt, timeZone, locale)) return `${start} – ${end}`;
  return DICTIONARY[locale].timeSpan(start, `${endDate}, ${end}`);
}
