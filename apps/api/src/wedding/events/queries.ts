import type { Db, Row, Tables } from '@dawat/db';
import { type Actor, authorize, notFound, type Permission } from '@dawat/domain';
import type { Insertable, Updateable } from 'kysely';
import { inReach } from '../../core/reach.ts';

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

/** Those with no time zone of their own, each with its exclusive lock. */
export function lockEventsInWeddingZone(db: Db): Promise<EventRow[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('time_zone', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

export function insertEvent(db: Db, event: Insertable<Tables['event']>): Promise<EventRow> {
  return db.insertInto('event').values(event).returningAll().executeTakeFirstOrThrow();
}

export function writeEvent(
  db: Db,
  eventId: string,
  changes: Updateable<Tables['event']>,
): Promise<EventRow> {
  return db
    .updateTable('event')
    .set(changes)
    .where('id', '=', eventId)
    .returningAll()
    .executeTakeFirstOrThrow();
}
