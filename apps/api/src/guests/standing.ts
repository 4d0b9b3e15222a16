import { type Db, IS_INVITED } from '@dawat/db';
import type { JobStatus } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/** For a query on `guest`: whether they were told that the event is off, or `null` if they hold nothing wrong. */
export const THINKS_IT_OFF = sql<boolean | null>`(
  select thinks_it_off from guest_not_yet_told where guest_id = guest.id
)`;

/** For a query on `guest`. Most events never change, and the first test spares their guests the view. */
export const IS_NOT_YET_TOLD = sql<boolean>`case
  when guest.event_id = any(array(select event_id from event_change where is_outdated))
  then ${THINKS_IT_OFF} is not null else false end`;

/** For a query on `guest`: mail is on its way with details that still hold. */
export const IS_BEING_TOLD = sql<boolean>`exists (
  select from message_guest join message_job on id = job_id
  where guest_id = guest.id and tells and status in ('queued', 'sending') and not rehearsal
    and version > all (select last_version from event_change where event_id = guest.event_id)
)`;

/** `is_back_on` if all of them believe that the event is off. */
export async function countNotYetTold(
  db: Db,
  eventId: string,
): Promise<{ not_yet_told: number; being_told: number; is_back_on: boolean }> {
  // Asked apart, since even planning the view takes longer than this.
  const move = await db
    .selectFrom('event_change')
    .select('id')
    .where('event_id', '=', eventId)
    .where('is_outdated', '=', true)
    .executeTakeFirst();
  if (!move) return { not_yet_told: 0, being_told: 0, is_back_on: false };
  const untold = db
    .selectFrom('guest_not_yet_told')
    .select(['guest_id as id', 'event_id', 'thinks_it_off'])
    .where('event_id', '=', eventId);
  return db
    .selectFrom(untold.as('guest'))
    .select([
      sql<number>`count(*)`.as('not_yet_told'),
      sql<number>`count(*) filter (where ${IS_BEING_TOLD})`.as('being_told'),
      sql<boolean>`bool_and(thinks_it_off) is true`.as('is_back_on'),
    ])
    .executeTakeFirstOrThrow();
}

/** For a query on `guest` and `invitation`. Within a rehearsal, a rehearsed invitation counts too. */
export function isInvited(rehearsal: boolean): RawBuilder<boolean> {
  return rehearsal
    ? sql`(${IS_INVITED} or ${hasInvitationJob(true, ['sent', 'delivered'])})`
    : IS_INVITED;
}

export function hasInvitationJob(rehearsal: boolean, statuses: JobStatus[]): RawBuilder<boolean> {
  return sql`exists (
    select from guest_mail
    where guest_id = guest.id and kind = 'invitation' and has_live_link
      and rehearsal = ${rehearsal} and status = any(${statuses})
  )`;
}
