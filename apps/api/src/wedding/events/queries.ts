import type { Db, Row, Tables } from '@dawat/db';
import { type Actor, authorize, notFound, type Permission } from '@dawat/domain';
import { type Insertable, type RawBuilder, sql, type Updateable } from 'kysely';
import { inReach } from '../../core/reach.ts';

export type EventRow = Row<'event'>;

/** The event, if the actor holds the permission on it. Every operation on an event starts here. */
export async function requireEvent(
  db: Db,
  actor: Actor,
  permission: Permission,
  eventId: string,
): Promise<EventRow> {
  authorize(actor, permission, eventId);
  return readEvent(db, eventId);
}

export function readEvent(db: Db, eventId: string): Promise<EventRow> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', eventId)
    .where('deletion_id', 'is', null)
    .executeTakeFirstOrThrow(() => notFound('event'));
}

export function listEvents(db: Db, actor: Actor): Promise<EventRow[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where(inReach(actor, 'event.id'))
    .where('deletion_id', 'is', null)
    .orderBy('is_sample')
    .orderBy('starts_at')
    .orderBy('id')
    .execute();
}

/** A condition on `event`: those with no time zone of their own. */
export const IN_WEDDING_ZONE = sql<boolean>`time_zone is null`;

export function listEventsInWeddingZone(db: Db): Promise<EventRow[]> {
  return db.selectFrom('event').selectAll().where(IN_WEDDING_ZONE).orderBy('id').execute();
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

/** With all that is theirs. */
export async function deleteEventRows(db: Db, which: RawBuilder<boolean>): Promise<void> {
  await db.deleteFrom('event').where(which).execute();
}
