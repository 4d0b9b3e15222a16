import { type Db, prepare } from '@dawat/db';
import { notFound, type Registration } from '@dawat/domain';
import { sql } from 'kysely';
import { currentToken } from '../duplicates/current-token.ts';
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

export interface Registered {
  guest_id: string;
  name: string;
  phone: string | null;
  email: string | null;
  party_size: number | null;
}

/** The guests that this form made, the latest first, unless their link has since been replaced. */
export function findByForm(db: Db, formHashes: Buffer[]): Promise<Registered[]> {
  return db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['invitation.guest_id', 'invitation.party_size', 'name', 'phone', 'email'])
    .where('invitation.form_hash', 'in', formHashes)
    .where('guest.source', '=', 'self')
    .where('invitation.link_version', '=', 1)
    .orderBy('guest.created_at', 'desc')
    .execute();
}

export async function changeDetails(
  db: Db,
  guestId: string,
  { name, phone, email }: Registration,
): Promise<void> {
  await db.updateTable('guest').set({ name, phone, email }).where('id', '=', guestId).execute();
}

/** Whoever answers has seen the invitation, so it is opened too. */
export function saveAcceptance(
  db: Db,
  guestId: string,
  values: { party_size: number; answered_at: Date; form_hash: Buffer | null },
): Promise<{ id: string; token: string }> {
  const opened_at = sql<Date>`coalesce(opened_at, ${values.answered_at})`;
  return db
    .updateTable('invitation')
    .set({ status: 'accepted', ...values, opened_at })
    .where('guest_id', '=', guestId)
    .returning(['id', 'token'])
    .executeTakeFirstOrThrow();
}
