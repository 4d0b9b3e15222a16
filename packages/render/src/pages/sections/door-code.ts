import { DICTIONARY, type Locale, links } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

/** One for all of a link's events: each door finds its own guest by it. */
export function doorCode(locale: Locale, page: string, events: number): Html {
  const words = DICTIONARY[locale].pages.invitation;
  return html`<section><img src="${links.doorCode(page)}" alt="${words.doorCode}" width="180" height="180" loading="lazy"><p class="small">${events > 1 ? words.showAtDoors : words.showAtDoor}</p></section>`;
}
