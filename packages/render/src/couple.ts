import { DICTIONARY } from '@dawat/domain';
import type { EventView } from './pages/views.ts';

export function coupleLine({
  locale,
  bride,
  groom,
}: Pick<EventView, 'locale' | 'bride' | 'groom'>): string {
  return `${bride} ${DICTIONARY[locale].pages.invitation.coupleJoiner} ${groom}`;
}
