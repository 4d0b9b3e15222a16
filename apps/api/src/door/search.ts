import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { requireEvent } from '../events/queries.ts';
import { listIds } from '../guests/queries.ts';
import { matchesAtDoor } from '../guests/search.ts';
import { findDoorGuests } from './queries.ts';
import type { DoorGuest } from './schemas.ts';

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
