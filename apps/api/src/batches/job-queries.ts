import type { Db, Row } from '@dawat/db';
import { PRIORITY } from '@dawat/worker';
import type { Batch, Progress } from './schemas.ts';

type NextJob = Pick<
  Row<'message_job'>,
  'batch_id' | 'rehearsal' | 'priority' | 'run_at' | 'reason'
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
    .select(['batch_id', 'rehearsal', 'priority', 'run_at', 'reason'])
    .where('batch_id', 'in', batchIds)
    .where('status', '=', 'queued')
    .orderBy('batch_id')
    .orderBy('run_at')
    .execute();
}

/** Other real mail that is due, and goes before this batch. */
export async function countJobsAhead(db: Db, batch: Batch, now: Date): Promise<number> {
  const { ahead } = await db
    .selectFrom('message_job')
    .select((eb) => eb.fn.countAll<number>().as('ahead'))
    .where('status', '=', 'queued')
    .where('rehearsal', '=', false)
    .where('batch_id', 'is distinct from', batch.batch_id)
    .where('run_at', '<=', now)
    .where((eb) =>
      eb('priority', '<', PRIORITY.batch).or('run_at', '<', new Date(batch.created_at)),
    )
    .executeTakeFirstOrThrow();
  return ahead;
}
