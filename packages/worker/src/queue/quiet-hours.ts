import type { Db } from '@dawat/db';
import { sql } from 'kysely';

/** Moves all of an event's due mail, which would else use up a start each to learn the same. */
export async function holdEventUntil(
  db: Db,
  eventId: string,
  until: Date,
  now: Date,
): Promise<void> {
  await sql`
    update message_job set reason = 'quiet_hours', run_at = ${until}
    where id = any(array(
      select id from message_job
      where event_id = ${eventId} and status = 'queued' and run_at <= ${now}
        and not override_quiet_hours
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
