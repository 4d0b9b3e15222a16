import type { Db } from '@dawat/db';
import { notFound } from '@dawat/domain';
import { sql } from 'kysely';
import type { EventRow } from '../../wedding/events/queries.ts';

/** Queues the answers that compete for an event's seats. Count only after it, to see them all. */
export function lockEvent(db: Db, eventId: string): Promise<EventRow> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', eventId)
    .forNoKeyUpdate()
    .executeTakeFirstOrThrow(() => notFound('event'));
}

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
