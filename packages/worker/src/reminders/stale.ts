import type { Db } from '@dawat/db';
import { type JobReason, standingOf } from '@dawat/domain';
import type { Job } from '../queue/load-jobs.ts';
import { loadPlan } from './queries.ts';

/** A wave's mail can wait for days, so it is judged by how the plan stands when its turn comes. */
export async function whyWaveIsStale(db: Db, job: Job, now: Date): Promise<JobReason | null> {
  if (!job.wave_run_id) return null;
  const event = await db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', job.event_id)
    .executeTakeFirstOrThrow();
  const plan = await loadPlan(db, event, job.rehearsal);
  const liveWaves = plan.waves.filter(({ is_on }) => is_on);
  // Not by the run's wave id, which is lost when a wave is removed and added again.
  const standings = liveWaves
    .map((wave) => standingOf(plan, wave, now))
    .filter(({ run }) => run?.id === job.wave_run_id);
  if (standings.some(({ isWanted }) => isWanted)) return null;
  if (standings.length > 0) return 'wave_too_late';
  const run = plan.runs.find(({ id }) => id === job.wave_run_id);
  return liveWaves.some(({ id }) => id === run?.wave_id) ? 'wave_moved' : 'wave_stopped';
}
