import { type Db, type Locks, looksLikeToken, prepare } from '@dawat/db';
import { notFound } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { openedBy } from '../guests/links.ts';

/**
 * Holds a guest's deadline, questions and seats still. Guests share the event's lock, so they wait
 * for a host's edit but not for each other.
 */
export function locksToAnswer(guests: RawBuilder<boolean>): Locks {
  const events = sql<boolean>`id = any(array(select event_id from guest where ${guests}))`;
  return { events, eventMode: 'read', guests };
}

/** Self-registered guests compete for the event's seats, so their answers take turns. */
export async function locksOfLink(db: Db, token: string): Promise<Locks> {
  if (!looksLikeToken(token)) throw notFound('invitation');
  const locks = locksToAnswer(isOpenedBy(token));
  const guests = await findSources(db, token);
  return guests.some(({ source }) => source === 'self') ? { ...locks, eventMode: 'change' } : locks;
}

function isOpenedBy(token: string): RawBuilder<boolean> {
  return sql`guest.id = any(array(select guest_id from ${openedBy(token)} as opened))`;
}

const findSources = prepare((db, token: string) =>
  db.selectFrom('guest').select('source').where(isOpenedBy(token)),
);
