import type { Db, Row } from '@dawat/db';
import type { Progress } from './schemas.ts';

type NextJob = Pick<
  Row<'message_job'>,
  'batch_id' | 'rehearsal' | 'kind' | 'priority' | 'run_at' | 'reason'
>;

export function listProblems(db: Db, batchId: string): Promise<Progress['problems']> {
  return db
    .selectFrom('message_job')
    .leftJoin('invitation', 'invitation.id', 'message_job.invitation_id')
    .leftJoin('guest', 'guest.id', 'invitation.guest_id')
    .select(['guest.id as guest_id', 'guest.name', 'message_job.status', 'message_job.reason'])
    .where('batch_id', '=', batchId)
    .where('message_job.status', 'in', ['failed', 'bounced', 'skipped'])
    .orderBy('message_job.status')
    .orderBy('guest.name')
    .orderBy('message_job.id')
    .execute();
}

/** For each batch with mail waiting, the job that is due first. */
export function findNextJobs(db: Db, batchIds: string[]): Promise<NextJob[]> {
  return db
    .selectFrom('message_job')
    .distinctOn('batch_id')
    .select(['batch_id', 'rehearsal', 'kind', 'priority', 'run_at', 'reason'])
    .where('batch_id', 'in', batchIds)
    .where('status', '=', 'queued')
    .orderBy('batch_id')
    .orderBy('run_at')
    .execute();
}
