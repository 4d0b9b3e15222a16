import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { arrivalsOf } from '../door/queries.ts';
import type { Summary } from './schemas.ts';

export function summarise(db: Db, eventId: string): Promise<Summary> {
  return db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(({ fn }) => [
      fn.countAll<number>().as('guests'),
      fn.countAll<number>().filterWhere('status', '=', 'pending').as('pending'),
      fn.countAll<number>().filterWhere('status', '=', 'accepted').as('accepted'),
      fn.countAll<number>().filterWhere('status', '=', 'declined').as('declined'),
      fn.countAll<number>().filterWhere('status', '=', 'cancelled').as('cancelled'),
      sql<number>`coalesce(sum(party_size), 0)`.as('head_count'),
      arrivalsOf(eventId).as('arrived'),
      sql<number>`coalesce(sum(party_size) filter (where source = 'self'), 0)`.as(
        'self_registered_head_count',
      ),
    ])
    .where('guest.event_id', '=', eventId)
    .executeTakeFirstOrThrow();
}
