import type { Db } from '@dawat/db';
import { notFound } from '@dawat/domain';
import { sql } from 'kysely';
import type { EventRow } from '../events/queries.ts';

/** Queues the answers that compete for an event's seats. Count only after it, to see them all. */
export function lockEvent(db: Db, eventId: string): Promise<EventRow> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', eventId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('event'));
}

/** Infinite without a capacity, and never below 0, though invited guests may overfill an event. */
export async function countFreeSeats(db: Db, eventId: string): Promise<number> {
  // Not a join: without fresh statistics, that may scan the invitations once for each guest.
  const free = sql<number>`greatest(0, capacity - (
    select coalesce(sum((select party_size from invitation where guest_id = guest.id)), 0)
    from guest where guest.event_id = event.id
  ))`;
  const limited = await db
    .selectFrom('event')
    .select(free.as('free'))
    .where('id', '=', eventId)
    .where('capacity', 'is not', null)
    .executeTakeFirst();
  return limited?.free ?? Number.POSITIVE_INFINITY;
}

export interface Registered {
  guest_id: string;
  token: string;
  email: string | null;
  party_size: number | null;
}

/** The guest that this form made, unless their link has since been replaced. */
export function findByForm(db: Db, formHash: Buffer): Promise<Registered | undefined> {
  return db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['invitation.guest_id', 'invitation.token', 'invitation.party_size', 'guest.email'])
    .where('invitation.form_hash', '=', formHash)
    .where('invitation.link_version', '=', 1)
    .executeTakeFirst();
}

/** Returns the guest's token. */
export async function saveAcceptance(
  db: Db,
  guestId: string,
  values: { party_size: number; answered_at: Date; form_hash: Buffer | null },
): Promise<string> {
  const { token } = await db
    .updateTable('invitation')
    .set({ status: 'accepted', ...values })
    .where('guest_id', '=', guestId)
    .returning('token')
    .executeTakeFirstOrThrow();
  return token;
}
