import type { Db } from '@dawat/db';
import type { JobKind } from '@dawat/domain';
import { sql } from 'kysely';

export const KINDS_ENDED_BY_CALLING_OFF: JobKind[] = ['invitation', 'reminder', 'nudge'];

export async function skipWaitingJobsOfCalledOffEvent(
  db: Db,
  eventId: string,
  now: Date,
): Promise<void> {
  await db
    .updateTable('message_job')
    .set({ status: 'skipped', reason: 'event_called_off', finished_at: now })
    .where('event_id', '=', eventId)
    .where('status', '=', 'queued')
    .where('kind', 'in', KINDS_ENDED_BY_CALLING_OFF)
    .execute();
}

/** For guests about to be deleted: stops their waiting mail, and erases the text of all of it. */
export async function eraseMailOfInvitations(
  db: Db,
  invitationIds: string[],
  now: Date,
): Promise<void> {
  const isTheirs = sql<boolean>`invitation_id = any(${invitationIds}::uuid[])`;
  // Waits for a batch that is being recorded, whose jobs would otherwise keep their text.
  await sql`select from invitation where id = any(${invitationIds}::uuid[]) order by id for update`.execute(
    db,
  );
  await db
    .updateTable('message_job')
    .set({ status: 'skipped', reason: 'guest_deleted', finished_at: now })
    .where(isTheirs)
    .where('status', '=', 'queued')
    .execute();
  await db
    .updateTable('message_job')
    .set({ subject: null, body_text: null })
    .where(isTheirs)
    .execute();
  await db
    .deleteFrom('outbox_mail')
    .where('job_id', 'in', db.selectFrom('message_job').select('id').where(isTheirs))
    .execute();
}
