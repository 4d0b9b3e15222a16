import { type Db, IS_INVITED } from '@dawat/db';
import type { JobStatus } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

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
