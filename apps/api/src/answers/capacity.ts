import { type Db, looksLikeToken, prepare } from '@dawat/db';
import { DICTIONARY, type FieldError, formatCount, type Locale } from '@dawat/domain';
import { sql } from 'kysely';
import { currentToken } from '../guests/invitations.ts';
import { lockEvent } from './public-form/queries.ts';

/**
 * The largest party that the event has room for this guest to bring: any, for an invited guest, and
 * never less than they hold. It may lock the event, so call it before locking the invitation.
 */
export async function holdRoom(db: Db, token: string): Promise<number> {
  const [guest] = looksLikeToken(token) ? await findSelfRegistered(db, token) : [];
  if (!guest) return Number.POSITIVE_INFINITY;

  const { id, capacity } = await lockEvent(db, guest.event_id);
  // Read again: another tap of theirs may have been ahead in the queue for the lock.
  const [held] = await findSelfRegistered(db, token);
  return (held?.party_size ?? 0) + (await countFreeSeats(db, id, capacity));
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

export const findSelfRegistered = prepare((db, token: string) =>
  db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['guest.event_id', 'invitation.party_size'])
    .where('invitation.token', '=', currentToken(token))
    .where('guest.source', '=', 'self'),
);
