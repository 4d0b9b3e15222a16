import { DICTIONARY } from '@dawat/domain';
import { css } from '../../css.ts';
import { type Html, html } from '../../html.ts';
import type { EventView } from '../views.ts';
import { phoneLink } from './phone-link.ts';

export function hostBlock({ locale, hosts }: EventView): Html | null {
  if (hosts.names.length === 0) return null;
  return html`<section class="hosts" aria-labelledby="hosts">
    <h2 id="hosts">${DICTIONARY[locale].hosts.invitedBy}</h2>
    <p class="lead">${hostsLine({ locale, hosts })}</p>
    ${hosts.phone && phoneLink(hosts.phone)}</section>`;
}

export function hostsLine({ locale, hosts }: Pick<EventView, 'locale' | 'hosts'>): string {
  return hosts.names.join(` ${DICTIONARY[locale].hosts.and} `);
}

// Not a `.label`, whose capitals would hide how "Invited By" is meant to be written.
export const hostBlockStyles = css`
  .hosts h2 { color: var(--label); }
  .hosts h2:lang(en) { font: 400 2rem/1.3 var(--display); }
`;
