import { type Db, prepare } from '@dawat/db';
import { DICTIONARY, type FieldError, formatCount, type Locale } from '@dawat/domain';
import { sql } from 'kysely';
import type { AskedGuest } from './asked.ts';

/** The largest party that the event has room for: any, for a listed guest, and never less than they hold. */
export async function findRoom(db: Db, guest: AskedGuest): Promise<number> {
  if (guest.source !== 'self') return Number.POSITIVE_INFINITY;
  return (guest.rsvp.party_size ?? 0) + (await countFreeSeats(db, guest.event_id, guest.capacity));
}

export function checkRoom(
  partySize: number | null,
  room: number,
  locale: Locale,
): FieldError | null {
  if (partySize === null || partySize <= room) return null;
  const words = DICTIONARY[locale].openRsvp;
  const message = room > 0 ? words.roomFor(formatCount(room, locale)) : words.full;
  return { field: 'party_size', message };
}

// Not a join: without fresh statistics, that may scan the invitations once for each guest.
const countHeads = prepare((db, eventId: string) =>
  db
    .selectFrom('guest')
    .select(
      sql<number | null>`sum((select party_size from invitation where guest_id = guest.id))`.as(
        'heads',
      ),
    )
    .where('event_id', '=', eventId),
);

/** Infinite without a capacity, and never below 0, though invited guests may overfill an event. */
export async function countFreeSeats(
  db: Db,
  eventId: string,
  capacity: number | null,
): Promise<number> {
  if (capacity === null) return Number.POSITIVE_INFINITY;
  const [count] = await countHeads(db, eventId);
  return Math.max(0, capacity - (count?.heads ?? 0));
}
