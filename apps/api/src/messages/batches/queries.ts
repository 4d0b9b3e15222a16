import type { Db, Row } from '@dawat/db';
import {
  type Actor,
  authorize,
  type Exclusion,
  type JobStatus,
  notFound,
  type Permission,
} from '@dawat/domain';
import { sql } from 'kysely';
import { readPage } from '../../core/paging.ts';
import { inReach, isOfLiveEvent } from '../../core/reach.ts';
import type { Batch, BatchQuery, Progress, RecordedBatch } from './schemas.ts';

const NO_JOBS: Record<JobStatus, number> = {
  queued: 0,
  sending: 0,
  sent: 0,
  delivered: 0,
  bounced: 0,
  failed: 0,
  skipped: 0,
};

/** The batch, if the actor holds the permission on its event. */
export async function requireBatch(
  db: Db,
  actor: Actor,
  permission: Permission,
  batchId: string,
): Promise<Batch> {
  const [batch] = await findBatches(db, [batchId]);
  if (!batch) throw notFound('batch');
  authorize(actor, permission, batch.event_id);
  return batch;
}

export async function listBatches(
  db: Db,
  actor: Actor,
  query: BatchQuery,
): Promise<{ total: number; items: Batch[] }> {
  authorize(actor, 'mail.view', query.event_id);
  const matches = db
    .selectFrom('send_batch')
    .where(inReach(actor, 'send_batch.event_id'))
    .where(isOfLiveEvent('send_batch.event_id'))
    .where((eb) => eb.and({ event_id: query.event_id, kind: query.kind }));
  const { total, rows } = await readPage(
    query,
    matches,
    matches.select('id').orderBy('created_at', 'desc').orderBy('id'),
  );
  const ids = rows.map(({ id }) => id);
  return { total, items: await findBatches(db, ids) };
}

/** Whoever may send mail signs in with an address. */
export async function findOwnAddress(db: Db, actor: Actor): Promise<string> {
  const { email } = await db
    .selectFrom('admin_user')
    .select('email')
    .where('id', '=', actor.id)
    .$narrowType<{ email: string }>()
    .executeTakeFirstOrThrow();
  return email;
}

export function presentRecorded(
  batch: Pick<Row<'send_batch'>, 'id' | 'kind' | 'not_invited' | 'queued' | 'missing' | Exclusion>,
): RecordedBatch {
  const { id, kind, not_invited, queued, no_address, hard_bounce, opted_out, missing } = batch;
  const excluded = {
    no_address,
    hard_bounce,
    opted_out,
    ...(kind !== 'invitation' && { not_invited }),
  };
  return { batch_id: id, queued, excluded, missing };
}

/** In the order of the ids. */
async function findBatches(db: Db, batchIds: string[]): Promise<Batch[]> {
  const rows = await db
    .selectFrom('send_batch')
    .innerJoin('event', 'event.id', 'send_batch.event_id')
    .leftJoin('admin_user', 'admin_user.id', 'send_batch.admin_user_id')
    .selectAll('send_batch')
    .select(['event.title_en as event_title'])
    .select(({ fn }) => fn.coalesce('admin_user.email', 'admin_user.name').as('sent_by'))
    .select(
      sql<Partial<Batch['counts']> | null>`(
        select json_object_agg(status, count)
        from (select status, count(*) from message_job where batch_id = send_batch.id group by status) as jobs
      )`.as('counts'),
    )
    .select(
      sql<string | null>`(
        select guest.name from message_job
        join invitation on invitation.id = message_job.invitation_id
        join guest on guest.id = invitation.guest_id
        where send_batch.queued = 1 and message_job.batch_id = send_batch.id
      )`.as('guest_name'),
    )
    .where(sql<boolean>`send_batch.id = any(${batchIds}::uuid[])`)
    .where('event.deletion_id', 'is', null)
    .orderBy(sql`array_position(${batchIds}::uuid[], send_batch.id)`)
    .execute();
  return rows.map((row) => {
    const counts = { ...NO_JOBS, ...row.counts };
    return {
      ...presentRecorded(row),
      event_id: row.event_id,
      event_title: row.event_title,
      kind: row.kind,
      guest_name: row.guest_name,
      sent_by: row.sent_by,
      rehearsal: row.rehearsal,
      created_at: row.created_at.toISOString(),
      stopped_at: row.stopped_at?.toISOString() ?? null,
      done: counts.queued + counts.sending === 0,
      counts,
    };
  });
}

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
