import type { Db, Row } from '@dawat/db';
import { type Actor, authorize, notFound, type Permission } from '@dawat/domain';
import { sql } from 'kysely';
import { arrivalsOf } from '../door/queries.ts';
import { inReach } from './reach.ts';
import type { Summary } from './schemas.ts';

export type EventRow = Row<'event'>;

/**
 * `exclusive` queues this transaction behind others that change the event or its list of guests.
 * `shared` only keeps the event from being deleted.
 */
export type EventLock = 'exclusive' | 'shared';

/** The event, if the actor holds the permission on it. Every operation on an event starts here. */
export async function requireEvent(
  db: Db,
  actor: Actor,
  permission: Permission,
  eventId: string,
  lock?: EventLock,
): Promise<EventRow> {
  authorize(actor, permission, eventId);
  const event = await db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', eventId)
    .$if(lock === 'exclusive', (query) => query.forNoKeyUpdate())
    .$if(lock === 'shared', (query) => query.forKeyShare())
    .executeTakeFirst();
  if (!event) throw notFound('event');
  return event;
}

export function listEvents(db: Db, actor: Actor): Promise<EventRow[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where(inReach(actor, 'event.id'))
    .orderBy('is_sample')
    .orderBy('starts_at')
    .orderBy('id')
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
