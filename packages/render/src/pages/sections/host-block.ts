import { DICTIONARY } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';
import type { EventView } from '../views.ts';
import { phoneLink } from './phone-link.ts';

export function hostBlock({ locale, hosts }: EventView, heading: 'h2' | 'h3'): Html | null {
  if (hosts.names.length === 0) return null;
  return html`<section class="hosts">
    <${heading}>${DICTIONARY[locale].hosts.invitedBy}</${heading}>
    <p class="lead">${hostsLine({ locale, hosts })}</p>
    ${hosts.phone && phoneLink(hosts.phone)}</section>`;
}

export function hostsLine({ locale, hosts }: Pick<EventView, 'locale' | 'hosts'>): string {
  return hosts.names.join(` ${DICTIONARY[locale].hosts.and} `);
}

// Not a `.label`, whose capitals would hide how "Invited By" is meant to be written.
export const hostBlockStyles = css`
  .hosts > :first-child { color: var(--label); }
  .hosts > :first-child:lang(en) { font: 400 2rem/1.3 var(--display); }
`;
