import { DICTIONARY } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';
import type { EventView } from '../views.ts';
import { phoneLink } from './phone-link.ts';

export function hostBlock({ locale, hosts: { names, phone } }: EventView): Html | null {
  if (names.length === 0) return null;
  const words = DICTIONARY[locale].hosts;
  return html`<section class="hosts" aria-labelledby="hosts">
    <h2 id="hosts">${words.invitedBy}</h2>
    <p class="lead">${names.join(` ${words.and} `)}</p>
    ${phone && phoneLink(phone)}</section>`;
}

// Not a `.label`, whose capitals would hide how "Invited By" is meant to be written.
export const hostBlockStyles = css`
  .hosts h2 { color: var(--label); }
  .hosts h2:lang(en) { font: 400 2rem/1.3 var(--display); }
`;
