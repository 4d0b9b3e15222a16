import { DICTIONARY } from '@dawat/domain';
import { type Content, html } from '../../html.ts';
import { directionsUrl } from '../../place.ts';
import type { EventView } from '../views.ts';

export function details(event: EventView): Content {
  const { locale, isCalledOff, dressCode, information } = event;
  const words = DICTIONARY[locale].pages.invitation;
  return [
    !isCalledOff &&
      html`<section><a href="${directionsUrl(event)}" rel="noreferrer">${words.directions}</a></section>`,
    detail(words.dressCode, dressCode),
    detail(words.information, information),
  ];
}

function detail(label: string, text: string | null): Content {
  return (
    text && html`<section><h2 class="label">${label}</h2><p class="prose">${text}</p></section>`
  );
}
