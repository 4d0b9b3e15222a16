import { type Db, looksLikeToken } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { listIds } from '../../guests/queries.ts';
import { matchesAtDoor } from '../../guests/search.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { findCodeHolder, findDoorGuests } from './queries.ts';
import type { DoorGuest, Scan } from './schemas.ts';

const MOST_SHOWN = 20;

export async function searchDoorGuests(
  db: Db,
  actor: Actor,
  eventId: string,
  typed: string,
): Promise<{ total: number; items: DoorGuest[] }> {
  const event = await requireEvent(db, actor, 'guest.check_in', eventId);
  const matches = sql<boolean>`guest.event_id = ${event.id} and ${matchesAtDoor(typed)}`;
  const found = await listIds(db, matches, { sort: 'name' });
  return { total: found.length, items: await findDoorGuests(db, found.slice(0, MOST_SHOWN)) };
}

/** Another event's code also finds its holder, if they are on this list too. */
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
