import type { Db } from '@dawat/db';
import { type JobReason, standingOf } from '@dawat/domain';
import type { JobGuest } from '../queue/load-jobs.ts';
import { loadPlan } from './queries.ts';

/** A wave's mail can wait for days, so it is judged by how the plan stands when its turn comes. */
export async function whyWaveIsStale(
  db: Db,
  { event_id, wave_run_id }: JobGuest,
  rehearsal: boolean,
  now: Date,
): Promise<JobReason | null> {
  if (!wave_run_id) return null;
  const event = await db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', event_id)
    .executeTakeFirstOrThrow();
  const plan = await loadPlan(db, event, rehearsal);
  const liveWaves = plan.waves.filter(({ is_on }) => is_on);
  // Not by the run's wave id, which is lost when a wave is removed and added again.
  const standings = liveWaves
    .map((wave) => standingOf(plan, wave, now))
    .filter(({ run, earlyRuns }) => [run, ...earlyRuns].some((one) => one?.id === wave_run_id));
  if (standings.some(({ isWanted }) => isWanted)) return null;
  if (standings.length > 0) return 'wave_too_late';
  const run = plan.runs.find(({ id }) => id === wave_run_id);
  return liveWaves.some(({ id }) => id === run?.wave_id) ? 'wave_moved' : 'wave_stopped';
}
