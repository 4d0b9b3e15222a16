import type { Db } from '@dawat/db';
import { type Actor, searchAtDoor } from '@dawat/domain';
import { requireEvent } from '../events/queries.ts';
import { listSearchEntries } from '../guests/search.ts';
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
  const found = searchAtDoor(await listSearchEntries(db, event.id), typed);
  const shownIds = found.slice(0, MOST_SHOWN).map(({ id }) => id);
  return { total: found.length, items: await findDoorGuests(db, shownIds) };
}
