import { DICTIONARY, formatDate, type Locale } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

export interface EventLink {
  title: string;
  startsAt: Date;
  timeZone: string;
  path: string;
}

export function otherEvents(locale: Locale, events: EventLink[]): Html {
  const entries = events.map(
    ({ title, startsAt, timeZone, path }) =>
      html`<p class="lead"><a href="${path}">${title}</a></p><p class="small">${formatDate(startsAt, timeZone, locale)}</p>`,
  );
  return html`<section><h2 class="label">${DICTIONARY[locale].pages.invitation.alsoInvited}</h2>${entries}</section>`;
}
