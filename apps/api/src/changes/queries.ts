import type { Db } from '@dawat/db';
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

/** Whether any guest has been given the event's details since then, or may yet be. */
export function isAnnounced(eventId: string, since: Expression<Date>): RawBuilder<boolean> {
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
