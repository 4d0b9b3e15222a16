import { DICTIONARY } from '@dawat/domain';
import { type Content, html } from '../../html.ts';
import { directionsUrl } from '../../place.ts';
import type { EventView } from '../views.ts';

export function details(event: EventView, heading: 'h2' | 'h3'): Content {
  const { locale, isCalledOff, dressCode, information } = event;
  const words = DICTIONARY[locale].pages.invitation;
  const detail = (label: string, text: string | null): Content =>
    text &&
    html`<section><${heading} class="label">${label}</${heading}><p class="prose">${text}</p></section>`;
  return [
    !isCalledOff &&
      html`<section class="directions"><a href="${directionsUrl(event)}" rel="noreferrer">${words.directions}</a></section>`,
    detail(words.dressCode, dressCode),
    detail(words.information, information),
  ];
}
