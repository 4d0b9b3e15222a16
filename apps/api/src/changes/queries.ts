import type { Db, Row } from '@dawat/db';
import { KINDS_HOLDING_DETAILS } from '@dawat/worker';
import { type Expression, type RawBuilder, sql } from 'kysely';
import type { Audience } from './schemas.ts';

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

/** Marks those of the guests who are not yet told, and counts them. */
export async function insertToldMarks(
  db: Db,
  guests: { id: string }[],
  mark: Pick<Row<'hand_mark'>, 'admin_user_id' | 'channel' | 'marked_at'>,
): Promise<number> {
  const { numAffectedRows } = await sql`
    insert into hand_mark (invitation_id, admin_user_id, purpose, channel, marked_at)
    select invitation.id, ${mark.admin_user_id}, 'change', ${mark.channel}, ${mark.marked_at}
    from guest_not_yet_told join invitation using (guest_id)
    where guest_id = any(${guests.map(({ id }) => id)}::uuid[])
  `.execute(db);
  return Number(numAffectedRows);
}

/** Whether any guest has been given the event's details since then, or may yet be. */
function isAnnounced(eventId: string, since: Expression<Date>): RawBuilder<boolean> {
  return sql`(
    exists (
      select from message_job
      where event_id = ${eventId} and created_at >= ${since} and not rehearsal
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

/** For a query on `guest`. Most events never move, and the first test spares them the view. */
export function isNotYetTold(eventId?: string): RawBuilder<boolean> {
  const inEvent = eventId ? sql`event_id = ${eventId}` : sql`true`;
  return sql`exists (select from event_change where is_outdated and ${inEvent})
    and guest.id in (select guest_id from guest_not_yet_told where ${inEvent})`;
}

export async function countNotYetTold(db: Db, eventId: string): Promise<number> {
  // Asked apart, since even planning the view takes longer than this.
  const move = await db
    .selectFrom('event_change')
    .select('id')
    .where('event_id', '=', eventId)
    .where('is_outdated', '=', true)
    .executeTakeFirst();
  if (!move) return 0;
  const { count } = await db
    .selectFrom('guest_not_yet_told')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('event_id', '=', eventId)
    .executeTakeFirstOrThrow();
  return count;
}

export async function describeAudience(db: Db, eventId: string): Promise<Audience> {
  const mail = await db
    .selectNoFrom([
      isAnnounced(eventId, sql`'-infinity'`).as('is_announced'),
      sql<number>`(
        select count(*) from message_job
        where event_id = ${eventId} and status = 'queued' and kind = any(${KINDS_HOLDING_DETAILS})
          and wave_run_id is null
      )`.as('waiting_mails'),
    ])
    .executeTakeFirstOrThrow();
  return { ...mail, not_yet_told: await countNotYetTold(db, eventId) };
}
