import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { Strict } from '../../core/schemas.ts';
import { arrivalsOf } from '../door/queries.ts';

export const Summary = Strict({
  guests: Type.Integer(),
  pending: Type.Integer(),
  accepted: Type.Integer(),
  declined: Type.Integer(),
  cancelled: Type.Integer(),
  head_count: Type.Integer({ description: 'People who are coming. The rest count invitations.' }),
  arrived: Type.Integer({ description: 'People who have come, walk-ins included.' }),
  self_registered_head_count: Type.Integer({
    description: 'The part of `head_count` that answered on the public page.',
  }),
});
export type Summary = Static<typeof Summary>;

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
