import type { Db, Row } from '@dawat/db';
import { sql } from 'kysely';

/** Moves all the due mail that is on the same clocks as this job's, which would else use up a start each to learn the same. */
export async function holdEventUntil(
  db: Db,
  { event_id: eventId, is_for_wedding }: Pick<Row<'message_job'>, 'event_id' | 'is_for_wedding'>,
  until: Date,
  now: Date,
): Promise<void> {
  await sql`
    update message_job set reason = 'quiet_hours', run_at = ${until}
    where id = any(array(
      select id from message_job
      where event_id = ${eventId} and status = 'queued' and run_at <= ${now}
        and not override_quiet_hours and is_for_wedding = ${is_for_wedding}
      for no key update skip locked
    ))
  `.execute(db);
}

/** For when quiet hours may have changed: the mail that they hold is judged again. */
export async function reconsiderQuietHours(db: Db, now: Date): Promise<void> {
  await db
    .updateTable('message_job')
    .set({ run_at: now })
    .where('status', '=', 'queued')
    .where('reason', '=', 'quiet_hours')
    .execute();
}

/** Lets what is left of a batch go at any hour, and gives how many mails that is. */
export async function liftQuietHours(db: Db, batchId: string, now: Date): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set({
      override_quiet_hours: true,
      run_at: sql`case when reason = 'quiet_hours' then ${now} else run_at end`,
      reason: sql`nullif(reason, 'quiet_hours')`,
    })
    .where('batch_id', '=', batchId)
    .where('status', 'in', ['queued', 'sending'])
    .where('override_quiet_hours', '=', false)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
