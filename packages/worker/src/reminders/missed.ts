import type { Db } from '@dawat/db';
import type { JobReason } from '@dawat/domain';
import { sql } from 'kysely';
import { wakeSenders } from '../enqueue.ts';

/** Reasons that lay with the wave and not the guest, and so end when it is wanted again. */
const WAVE_REASONS: JobReason[] = [
  'wave_moved',
  'wave_stopped',
  'wave_too_late',
  'event_called_off',
];

const isMissed = sql`status = 'skipped' and reason = any(${WAVE_REASONS}::text[])`;

/** One job for each guest whom these runs passed over. Merged guests may have two in a run. */
export async function listMissedJobs(db: Db, runIds: string[]): Promise<string[]> {
  if (runIds.length === 0) return [];
  const { rows } = await sql<{ id: string }>`
    select min(id::text) filter (where ${isMissed}) as id
    from message_job
    where wave_run_id = any(${runIds}::uuid[]) and invitation_id is not null
    group by wave_run_id, invitation_id
    having bool_and(status = 'skipped') and bool_or(${isMissed})
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** The sender judges each afresh, so this needs no lock on the plan. */
export async function queueAgain(db: Db, jobIds: string[], now: Date): Promise<void> {
  await sql`
    update message_job set status = 'queued', reason = null, finished_at = null, run_at = ${now}
    where id = any(array(
      select id from message_job where id = any(${jobIds}::uuid[]) and ${isMissed}
      for no key update skip locked
    ))
  `.execute(db);
  await wakeSenders(db);
}
