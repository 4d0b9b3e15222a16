import type { Db } from '@dawat/db';
import { type Actor, authorize } from '@dawat/domain';
import { sql } from 'kysely';
import { readPage } from '../../core/paging.ts';
import { inReach } from '../../core/reach.ts';
import type { SuppressedGuest, SuppressionQuery } from './schemas.ts';

export async function listSuppressedGuests(
  db: Db,
  actor: Actor,
  query: SuppressionQuery,
): Promise<{ total: number; items: SuppressedGuest[] }> {
  const { event_id, reason } = query;
  authorize(actor, 'guest.view', event_id);
  const suppressed = db
    .selectFrom('guest')
    .innerJoin('suppression', (join) =>
      join
        .on(
          'address_hash',
          '=',
          sql<Buffer>`address_hash((select address_key from wedding), email)`,
        )
        .on(sql<boolean>`coalesce(suppression.event_id, guest.event_id) = guest.event_id`),
    )
    .where(inReach(actor, 'guest.event_id'))
    .distinctOn('guest.id')
    .select(['guest.id as guest_id', 'guest.event_id', 'name', 'email', 'phone'])
    .select([
      sql<SuppressedGuest['reason']>`reason`.as('reason'),
      'suppression.created_at as since',
    ])
    .orderBy('guest.id')
    // A guest's own wish comes before a bounce, so that nobody is told to mail them elsewhere.
    .orderBy(sql`array_position(array['complaint', 'opt_out', 'hard_bounce'], reason)`);
  const matches = db
    .selectFrom(suppressed.as('suppressed'))
    .where((eb) => eb.and({ event_id, reason }));

  const { total, rows } = await readPage(
    query,
    matches,
    matches.selectAll().orderBy('name').orderBy('guest_id'),
  );
  return { total, items: rows.map((row) => ({ ...row, since: row.since.toISOString() })) };
}
