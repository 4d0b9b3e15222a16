import type { Db } from '@dawat/db';
import type { JobKind, JobReason } from '@dawat/domain';
import { sql } from 'kysely';

export const KINDS_ENDED_BY_CALLING_OFF: JobKind[] = [
  'invitation',
  'confirmation',
  'reminder',
  'nudge',
  'thanks',
];

/** Mail whose stored text gives the time and venue. */
export const KINDS_HOLDING_DETAILS: JobKind[] = ['invitation', 'reminder', 'nudge', 'change'];

export async function skipWaitingJobsOfCalledOffEvent(
  db: Db,
  eventId: string,
  now: Date,
): Promise<void> {
  await skipWaitingJobs(db, eventId, KINDS_ENDED_BY_CALLING_OFF, 'event_called_off', now);
}

/** For a new time or venue. Gives how many mails it stopped. */
export function skipOutdatedJobs(db: Db, eventId: string, now: Date): Promise<number> {
  return skipWaitingJobs(db, eventId, KINDS_HOLDING_DETAILS, 'event_changed', now);
}

/**
 * For calling off or putting back on, after `skipOutdatedJobs`. News that a sender has in hand may
 * return to the queue, and would then say the opposite of the truth.
 */
export async function stopNewsInHand(db: Db, eventId: string, now: Date): Promise<void> {
  const inHand = db
    .selectFrom('message_job')
    .select('batch_id')
    .where('event_id', '=', eventId)
    .where('kind', '=', 'change')
    .where('status', 'in', ['queued', 'sending']);
  await db
    .updateTable('send_batch')
    .set({ stopped_at: now })
    .where('id', 'in', inHand)
    .where('stopped_at', 'is', null)
    .execute();
}

async function skipWaitingJobs(
  db: Db,
  eventId: string,
  kinds: JobKind[],
  reason: JobReason,
  now: Date,
): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set({ status: 'skipped', reason, finished_at: now })
    .where('event_id', '=', eventId)
    .where('status', '=', 'queued')
    .where('kind', 'in', kinds)
    // A wave's mail is worded as it leaves, so a change cannot make its text wrong.
    .$if(reason === 'event_changed', (jobs) => jobs.where('wave_run_id', 'is', null))
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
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
