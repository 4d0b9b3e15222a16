import type { Db, Row } from '@dawat/db';
import { isAboutEvents, KINDS_HOLDING_DETAILS } from '@dawat/worker';
import { type Expression, type RawBuilder, sql } from 'kysely';

export async function raiseCalendarSequence(db: Db, eventId: string): Promise<void> {
  await db
    .updateTable('event')
    .set({ calendar_sequence: sql`calendar_sequence + 1` })
    .where('id', '=', eventId)
    .execute();
}

/** Records the details that held from the event's last change until this one. */
export async function insertChange(
  db: Db,
  change: Pick<Row<'event_change'>, 'event_id' | 'changed_at' | 'old_details' | 'stopped_mail'>,
): Promise<void> {
  const held_since = sql<Date>`(
    select coalesce(max(changed_at), '-infinity') from event_change where event_id = ${change.event_id}
  )`;
  await db
    .insertInto('event_change')
    .values({ ...change, held_since, was_announced: isAnnounced(change.event_id, held_since) })
    .execute();
}

export function listChanges(db: Db, eventId: string): Promise<Row<'event_change'>[]> {
  return db.selectFrom('event_change').selectAll().where('event_id', '=', eventId).execute();
}

/** These of the event's changes hold outdated details, and no others. */
export async function markOutdated(db: Db, eventId: string, changeIds: string[]): Promise<void> {
  await db
    .updateTable('event_change')
    .set({ is_outdated: sql`id = any(${changeIds}::uuid[])` })
    .where('event_id', '=', eventId)
    .execute();
}

/** Whether any guest has been given the event's details since then, or may yet be. */
export function isAnnounced(eventId: string, since: Expression<Date>): RawBuilder<boolean> {
  return sql`(
    exists (
      select from message_job
      where ${isAboutEvents([eventId])} and created_at >= ${since} and not rehearsal
        and kind = any(${KINDS_HOLDING_DETAILS})
        and (status in ('queued', 'sending', 'sent', 'delivered') or unknown_outcomes > 0)
    ) or exists (
      select from guest
      join invitation on invitation.guest_id = guest.id
      left join hand_mark on hand_mark.invitation_id = invitation.id
      where guest.event_id = ${eventId} and greatest(opened_at, answered_at, marked_at) >= ${since}
    )
  )`;
}
