import { type Actor, quietHoursOf } from '@dawat/domain';
import { forecast, PRIORITY, readMail } from '@dawat/worker';
import type { Context } from '../../core/context.ts';
import { requireWedding } from '../../wedding/queries.ts';
import { readHolds } from '../sender/standing.ts';
import { findNextJobs, listBatches, listProblems, requireBatch } from './queries.ts';
import type { Batch, BatchQuery, ListedBatch, Progress } from './schemas.ts';

export async function getProgress(
  context: Context,
  actor: Actor,
  batchId: string,
): Promise<Progress> {
  const batch = await requireBatch(context.db, actor, 'mail.view', batchId);
  const problems = await listProblems(context.db, batchId);
  const failed = problems.filter(({ status }) => status !== 'skipped');
  const wait = (await addWaits(context, [batch]))[0]?.wait ?? null;
  // Rehearsed mail is not held to the rate, so the rate says nothing of its time.
  const isPaced = !batch.done && !wait && !batch.rehearsal;
  return {
    ...batch,
    wait,
    seconds_left: isPaced ? await estimateSecondsLeft(context, batch) : null,
    problems,
    failed_guest_ids: failed.flatMap(({ guest_id }) => guest_id ?? []),
    failed_household_ids: failed.flatMap(({ household_id }) => household_id ?? []),
  };
}

export async function listBatchesWithWaits(
  context: Context,
  actor: Actor,
  query: BatchQuery,
): Promise<{ total: number; items: ListedBatch[] }> {
  const { total, items } = await listBatches(context.db, actor, query);
  return { total, items: await addWaits(context, items) };
}

/** Why nothing of a batch can go now: the sender cannot send, or even its next job is put off. */
async function addWaits(context: Context, batches: Batch[]): Promise<ListedBatch[]> {
  const unfinished = batches.filter(({ done }) => !done).map(({ batch_id }) => batch_id);
  if (unfinished.length === 0) return batches.map((batch) => ({ ...batch, wait: null }));
  const holdOf = await readHolds(context);
  const nextJobs = await findNextJobs(context.db, unfinished);
  const now = context.clock.now();
  return batches.map((batch) => {
    const next = nextJobs.find(({ batch_id }) => batch_id === batch.batch_id);
    const delay = next?.reason && next.run_at > now && { reason: next.reason, until: next.run_at };
    const wait = next && (holdOf(next) ?? delay);
    return {
      ...batch,
      wait: wait ? { reason: wait.reason, until: wait.until?.toISOString() ?? null } : null,
    };
  });
}

/** Its own mail and whatever is ahead of it, at the send rate. `null` if the cap will hold it up. */
async function estimateSecondsLeft(context: Context, batch: Batch): Promise<number | null> {
  const { event_id: eventId, batch_id: batchId, kind, counts } = batch;
  const now = context.clock.now();
  const quietHours = quietHoursOf(await requireWedding(context.db));
  const mails = { eventId, batchId, kind, priority: PRIORITY.batch, quietHours };
  const { times, cap } = await forecast(context, { ...mails, count: counts.queued }, now);
  const lastMs = times.at(-1)?.getTime() ?? now.getTime();
  const { ratePerSecond } = await readMail(context);
  const ownSeconds = (counts.sending + Math.sign(counts.queued)) / ratePerSecond;
  return cap ? null : Math.ceil((lastMs - now.getTime()) / 1000 + ownSeconds);
}
