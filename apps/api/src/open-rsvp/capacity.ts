import { type Db, looksLikeToken } from '@dawat/db';
import { DICTIONARY, type FieldError, formatCount, type Locale } from '@dawat/domain';
import { countFreeSeats, findSelfRegistered, lockEvent } from './queries.ts';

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
