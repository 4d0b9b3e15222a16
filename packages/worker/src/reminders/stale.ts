import type { Db, Row } from '@dawat/db';
import { type JobReason, standingOf, targetOf, WAVE_KINDS, type WaveKind } from '@dawat/domain';
import type { Job } from '../queue/load-jobs.ts';
import { loadPlan } from './queries.ts';

/** A reminder or nudge can wait for days, so it is judged by how things stand when its turn comes. */
export async function whyReminderIsStale(db: Db, job: Job, now: Date): Promise<JobReason | null> {
  const kind = WAVE_KINDS.find((kind) => kind === job.kind);
  if (!kind) return null;
  const { queued_at, ...event } = await db
    .selectFrom('message_job')
    .innerJoin('event', 'event.id', 'message_job.event_id')
    .selectAll('event')
    .select('message_job.created_at as queued_at')
    .where('message_job.id', '=', job.id)
    .executeTakeFirstOrThrow();
  if (job.wave_run_id) return whyWaveIsStale(db, job, event, now);
  return wasHeldTooLong(event, kind, queued_at, now) ? 'wave_too_late' : null;
}

async function whyWaveIsStale(
  db: Db,
  job: Job,
  event: Row<'event'>,
  now: Date,
): Promise<JobReason | null> {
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

/** A batch that an admin sends after that time is meant so. */
function wasHeldTooLong(event: Row<'event'>, kind: WaveKind, queuedAt: Date, now: Date): boolean {
  const target = targetOf(event, kind);
  return queuedAt < target && now >= target;
}
