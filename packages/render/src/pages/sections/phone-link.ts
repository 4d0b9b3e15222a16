import { formatPhone } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

/** In Latin digits in both languages, as on the keypad. */
export function phoneLink(e164: string): Html {
  return html`<a class="phone" href="tel:${e164}">${formatPhone(e164)}</a>`;
}
