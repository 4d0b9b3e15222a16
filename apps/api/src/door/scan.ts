import { type Db, looksLikeToken } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { requireEvent } from '../events/queries.ts';
import { findCodeHolder, findDoorGuests } from './queries.ts';
import type { Scan } from './schemas.ts';

/** Another ceremony's code also finds its holder, if they are on this list too. */
export async function scanCode(db: Db, actor: Actor, eventId: string, code: string): Promise<Scan> {
  const event = await requireEvent(db, actor, 'guest.check_in', eventId);
  // Any host will do: cards may have been printed before `PUBLIC_URL` changed.
  const token = code.match(/\/i\/([\w-]+)/)?.[1] ?? '';
  const holder = looksLikeToken(token) && (await findCodeHolder(db, token, event.id));
  if (!holder) return { outcome: 'unknown' };

  const { event_id, guest_id, ...ceremony } = holder;
  const [guest] = guest_id ? await findDoorGuests(db, [guest_id]) : [];
  return event_id === event.id
    ? { outcome: 'found', guest }
    : { outcome: 'other_ceremony', guest, ceremony };
}
