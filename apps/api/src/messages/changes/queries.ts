import type { Db, Row } from '@dawat/db';
import { KINDS_HOLDING_DETAILS } from '@dawat/worker';
import { sql } from 'kysely';
import { countNotYetTold } from '../../guests/standing.ts';
import { isAnnounced } from '../../wedding/events/history.ts';
import type { Audience } from './schemas.ts';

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
