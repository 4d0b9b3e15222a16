import type { Db } from '@dawat/db';
import { type JobReason, standingOf, type WavePlan } from '@dawat/domain';
import { sql } from 'kysely';
import { wakeSenders } from '../enqueue.ts';

/** Reasons that lay with the wave and not the guest, and so end when it is wanted again. */
const WAVE_REASONS: JobReason[] = [
  'wave_moved',
  'wave_stopped',
  'wave_too_late',
  'event_called_off',
  'event_deleted',
];

const isMissed = sql`status = 'skipped' and reason = any(${WAVE_REASONS}::text[])`;

/**
 * One job for each guest who was passed over by a wave that has gone and is still wanted. Merged
 * guests may have two, as may one who dropped out of an early mail.
 */
export async function listMissedJobs(db: Db, plan: WavePlan, now: Date): Promise<string[]> {
  const jobIds: string[] = [];
  for (const wave of plan.waves) {
    const { run, earlyRuns, isWanted, goesAt } = standingOf(plan, wave, now);
    if (!run || !isWanted || now < goesAt) continue;
    const { rows } = await sql<{ id: string }>`
      select min(id::text) filter (where ${isMissed}) as id
      from message_job join message_guest on job_id = id
      where wave_run_id = any(${[run, ...earlyRuns].map(({ id }) => id)}::uuid[])
      group by guest_id
      having bool_and(status = 'skipped') and bool_or(${isMissed})
    `.execute(db);
    jobIds.push(...rows.map(({ id }) => id));
  }
  return jobIds;
}

/** The sender judges each afresh, so this needs no lock on the plan. */
export async function queueAgain(db: Db, jobIds: string[], now: Date): Promise<void> {
  if (jobIds.length === 0) return;
  await sql`
    update message_job set status = 'queued', reason = null, finished_at = null, run_at = ${now}
    where id = any(array(
      select id from message_job where id = any(${jobIds}::uuid[]) and ${isMissed}
      for no key update skip locked
    ))
  `.execute(db);
  await wakeSenders(db);
}
