import { DICTIONARY, type Locale, links } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

/** Stays when the event is called off: the file then cancels the guest's entry. */
export function calendarLink(locale: Locale, pagePath: string, isCalledOff: boolean): Html {
  const { addToCalendar, updateCalendar } = DICTIONARY[locale].pages.invitation;
  const label = isCalledOff ? updateCalendar : addToCalendar;
  return html`<section><a href="${links.calendar(pagePath)}?lang=${locale}">${label}</a></section>`;
}
