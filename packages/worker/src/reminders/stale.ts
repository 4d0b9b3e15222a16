import type { Db } from '@dawat/db';
import { type JobReason, standingOf } from '@dawat/domain';
import type { Job } from '../queue/load-jobs.ts';
import { loadPlan } from './queries.ts';

/** A wave's mail can wait for days, so it is judged by the plan as it stands when its turn comes. */
export async function whyWaveIsStale(db: Db, job: Job, now: Date): Promise<JobReason | null> {
  if (!job.wave_run_id) return null;
  const event = await db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', job.event_id)
    .executeTakeFirstOrThrow();
  const plan = await loadPlan(db, event, job.rehearsal);
  const run = plan.runs.find(({ id }) => id === job.wave_run_id);
  const wave = plan.waves.find(({ id }) => id === run?.wave_id);
  if (!wave?.is_on) return 'wave_stopped';
  const standing = standingOf(plan, wave, now);
  if (standing.run !== run) return 'wave_moved';
  return standing.isWanted ? null : 'wave_too_late';
}
