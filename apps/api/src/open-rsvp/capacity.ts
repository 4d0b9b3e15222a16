import { type Db, looksLikeToken } from '@dawat/db';
import { DICTIONARY, type FieldError, formatCount, type Locale } from '@dawat/domain';
import { currentToken } from '../duplicates/current-token.ts';
import { countFreeSeats, lockEvent } from './queries.ts';

/**
 * The largest party that the event has room for this guest to bring: any, for an invited guest, and
 * never less than they hold. It may lock the event, so call it before locking the invitation.
 */
export async function holdRoom(db: Db, token: string): Promise<number> {
  if (!looksLikeToken(token)) return 0;
  const selfRegistered = db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['guest.event_id', 'invitation.party_size'])
    .where('invitation.token', '=', currentToken(token))
    .where('guest.source', '=', 'self');
  const guest = await selfRegistered.executeTakeFirst();
  if (!guest) return Number.POSITIVE_INFINITY;

  await lockEvent(db, guest.event_id);
  // Read again: another tap of theirs may have been ahead in the queue for the lock.
  const held = (await selfRegistered.executeTakeFirst())?.party_size ?? 0;
  return held + (await countFreeSeats(db, guest.event_id));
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
