import type { Db } from '@dawat/db';
import { skipWaitingJobs } from '@dawat/worker';

export async function clearRsvp(db: Db, invitationId: string): Promise<void> {
  await db
    .updateTable('invitation')
    .set({ status: 'pending', party_size: null, answered_at: null })
    .where('id', '=', invitationId)
    .execute();
  await db.deleteFrom('answer').where('invitation_id', '=', invitationId).execute();
}

/** A confirmation is worded as it leaves, so one that waits would tell the admin's answer. */
export async function skipWaitingConfirmation(
  db: Db,
  invitationId: string,
  now: Date,
): Promise<void> {
  await skipWaitingJobs(
    db,
    (job) => job.and({ invitation_id: invitationId, kind: 'confirmation' }),
    'answer_recorded',
    now,
  );
}
