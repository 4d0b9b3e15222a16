import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { TEAMMATE_NAME } from '../../team/queries.ts';
import { arrivalsOf } from '../door/queries.ts';
import type { Progress, Share, Summary } from './schemas.ts';

/** The progress of the whole list, and of each relative's share of it. */
export async function measureProgress(
  db: Db,
  eventId: string,
): Promise<{ progress: Progress; relatives: Share[] }> {
  // Materialised, so that a guest's mail is looked up once and not for each count.
  const { rows } = await sql<Share>`
    with listed as materialized (
      select inviter_id, source, max_party_size, status, party_size, opened_at, delivery, is_invited
      from guest
      join invitation on invitation.guest_id = guest.id
      join guest_delivery on guest_delivery.guest_id = guest.id
      where guest.event_id = ${eventId}
    )
    select inviter_id,
      (select ${TEAMMATE_NAME} from admin_user where id = inviter_id) as name,
      count(*) as listed,
      count(*) filter (where is_invited) as invited,
      count(opened_at) as opened,
      count(*) filter (where status <> 'pending') as answered,
      count(*) filter (where status = 'accepted') as accepted,
      count(*) filter (where status = 'declined') as declined,
      count(*) filter (where status = 'cancelled') as cancelled,
      count(*) filter (where status = 'pending') as pending,
      count(*) filter (where delivery = 'failed') as failed,
      coalesce(sum(party_size), 0) as confirmed_heads,
      coalesce(sum(max_party_size) filter (where status = 'pending'), 0) as possible_heads,
      coalesce(sum(party_size) filter (where source = 'self'), 0) as self_registered_heads
    from listed
    group by rollup (inviter_id)
    order by grouping(inviter_id) desc, name, inviter_id
  `.execute(db);
  // A roll-up gives its total even for an empty list.
  const [{ inviter_id, name, ...progress }, ...relatives] = rows as [Share, ...Share[]];
  return { progress, relatives };
}

export interface TimedAnswer {
  at_ms: number;
  is_accepted: boolean;
}

/** Earliest first. */
export async function listAnswerTimes(db: Db, eventId: string): Promise<TimedAnswer[]> {
  return db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select([
      sql<number>`floor(date_part('epoch', answered_at) * 1000)`.as('at_ms'),
      sql<boolean>`status = 'accepted'`.as('is_accepted'),
    ])
    .where('guest.event_id', '=', eventId)
    .where('status', '<>', 'pending')
    .where('answered_at', 'is not', null)
    .orderBy('answered_at')
    .execute();
}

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
