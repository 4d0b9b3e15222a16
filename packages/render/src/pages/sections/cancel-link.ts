import { DICTIONARY, type Locale } from '@dawat/domain';
import { type Html, html } from '../../html.ts';

export function cancelLink(locale: Locale, path: string): Html {
  const { link } = DICTIONARY[locale].pages.cancellation;
  return html`<section class="small"><a class="phone" href="${path}">${link}</a></section>`;
}
