import { DICTIONARY } from '@dawat/domain';
import { type Content, html } from '../../html.ts';
import type { EventView } from '../views.ts';

export function details({ locale, mapUrl, dressCode, information }: EventView): Content {
  const words = DICTIONARY[locale].pages.invitation;
  return [
    mapUrl && html`<section><a href="${mapUrl}" rel="noreferrer">${words.directions}</a></section>`,
    detail(words.dressCode, dressCode),
    detail(words.information, information),
  ];
}

function detail(label: string, text: string | null): Content {
  return (
    text && html`<section><h2 class="label">${label}</h2><p class="prose">${text}</p></section>`
  );
}
