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
import { inReach } from '../../core/reach.ts';
import { guestsOfJob } from '../guests-of-job.ts';
import type { Batch, BatchQuery, Progress, RecordedBatch } from './schemas.ts';

/** For a query on `send_batch`: its events, less the deleted. */
const EVENTS = sql`event where deletion_id is null and (
  event.id = send_batch.event_id or event.id in (select event_id from batch_event where batch_id = send_batch.id)
)`;

const NO_JOBS: Record<JobStatus, number> = {
  queued: 0,
  sending: 0,
  sent: 0,
  delivered: 0,
  bounced: 0,
  failed: 0,
  skipped: 0,
};

/** The batch, if the actor holds the permission on each of its events. */
export async function requireBatch(
  db: Db,
  actor: Actor,
  permission: Permission,
  batchId: string,
): Promise<Batch> {
  const [batch] = await findBatches(db, [batchId]);
  if (!batch) throw notFound('batch');
  for (const eventId of batch.event_ids) authorize(actor, permission, eventId);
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
    .where(sql<boolean>`(
      select bool_and(${inReach(actor, 'event.id')}) and bool_or(event.id = coalesce(${query.event_id}, event.id))
      from ${EVENTS}
    )`)
    .where((eb) => eb.and({ kind: query.kind }));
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
  batch: Pick<
    Row<'send_batch'>,
    'id' | 'event_id' | 'kind' | 'not_invited' | 'unlisted' | 'queued' | 'missing' | Exclusion
  >,
): RecordedBatch {
  const { id, kind, not_invited, queued, no_address, hard_bounce, opted_out, missing } = batch;
  const excluded = {
    no_address,
    hard_bounce,
    opted_out,
    ...(kind !== 'invitation' && { not_invited }),
  };
  return {
    batch_id: id,
    queued,
    excluded,
    missing,
    ...(!batch.event_id && { unlisted: batch.unlisted }),
  };
}

/** In the order of the ids. */
async function findBatches(db: Db, batchIds: string[]): Promise<Batch[]> {
  const rows = await db
    .selectFrom('send_batch')
    .leftJoin('admin_user', 'admin_user.id', 'send_batch.admin_user_id')
    .selectAll('send_batch')
    .select(
      sql<{ id: string; title: string }[] | null>`(
      select json_agg(json_build_object('id', id, 'title', title_en) order by starts_at, id) from ${EVENTS}
    )`.as('events'),
    )
    .select(({ fn }) => fn.coalesce('admin_user.email', 'admin_user.name').as('sent_by'))
    .select(
      sql<Partial<Batch['counts']> | null>`(
        select json_object_agg(status, count)
        from (select status, count(*) from message_job where batch_id = send_batch.id group by status) as jobs
      )`.as('counts'),
    )
    .select(
      sql<string | null>`(
        select ${guestsOfJob('message_job.id')} -> 0 ->> 'name' from message_job
        where send_batch.queued = 1 and message_job.batch_id = send_batch.id
      )`.as('guest_name'),
    )
    .where(sql<boolean>`send_batch.id = any(${batchIds}::uuid[])`)
    .orderBy(sql`array_position(${batchIds}::uuid[], send_batch.id)`)
    .execute();
  return rows.flatMap(({ events, ...row }) => {
    if (!events?.[0]) return [];
    const counts = { ...NO_JOBS, ...row.counts };
    return {
      ...presentRecorded(row),
      is_to_households: !row.event_id,
      is_single: row.is_single,
      event_id: events[0].id,
      event_ids: events.map(({ id }) => id),
      event_title: events.map(({ title }) => title).join(', '),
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

export async function listProblems(db: Db, batchId: string): Promise<Progress['problems']> {
  const { rows } = await sql<Progress['problems'][number]>`
    select first ->> 'id' as guest_id, first ->> 'household_id' as household_id, first ->> 'name' as name,
      status, reason
    from message_job, lateral (select ${guestsOfJob('message_job.id')} -> 0 offset 0) as named (first)
    where batch_id = ${batchId} and status in ('failed', 'bounced', 'skipped')
    order by status, name, id
  `.execute(db);
  return rows;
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
