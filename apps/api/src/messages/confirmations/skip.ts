import type { Db } from '@dawat/db';
import { skipWaitingJobs } from '@dawat/worker';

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
