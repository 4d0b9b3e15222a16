import { DICTIONARY, type Locale, links } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

export function doorCode(locale: Locale, page: string): Html {
  const words = DICTIONARY[locale].pages.invitation;
  return html`<section><img src="${links.doorCode(page)}" alt="${words.doorCode}" width="180" height="180" loading="lazy"><p class="small">${words.showAtDoor}</p></section>`;
}
