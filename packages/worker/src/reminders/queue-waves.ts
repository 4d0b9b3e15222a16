import { assertSchemaIsKnown, type Db, transact } from '@dawat/db';
import { standingOf, type WavePlan } from '@dawat/domain';
import { enqueue, isRehearsal, PRIORITY } from '../enqueue.ts';
import type { SenderContext } from '../sender/context.ts';
import { listMissedJobs, queueAgain } from './missed.ts';
import {
  insertRun,
  listUpcomingEvents,
  listWaveGuests,
  loadPlan,
  lockEventIfFree,
  noteFoundNobody,
  WAVE_AUDIENCES,
} from './queries.ts';

type PlannerContext = Pick<SenderContext, 'db' | 'clock' | 'mail'>;

/**
 * Queues every wave whose time has come, and what is left of one that was stopped and is wanted
 * again. Any number of processes may do so at once.
 */
export async function queueDueWaves({ db, clock, mail }: PlannerContext): Promise<void> {
  const now = clock.now();
  for (const event of await listUpcomingEvents(db, now)) {
    const rehearsal = isRehearsal(mail, event);
    const plan = await loadPlan(db, event, rehearsal);
    const missed = await listMissedJobs(db, wantedRunIds(plan, now));
    if (missed.length === 0 && dueWaves(plan, now).length === 0) continue;
    await assertSchemaIsKnown(db);
    await queueAgain(db, missed, now);
    await transact(db, {}, (tx) => queueWavesOf(tx, event.id, rehearsal, clock.now()));
  }
}

function dueWaves(plan: WavePlan, now: Date): WavePlan['waves'] {
  return plan.waves.filter((wave) => standingOf(plan, wave, now).state === 'due');
}

function wantedRunIds(plan: WavePlan, now: Date): string[] {
  return plan.waves.flatMap((wave) => {
    const { run, isWanted, goesAt } = standingOf(plan, wave, now);
    return run && isWanted && now >= goesAt ? [run.id] : [];
  });
}

/** Judges again under the event's lock, which other planners and every edit of the plan take. */
async function queueWavesOf(db: Db, eventId: string, rehearsal: boolean, now: Date): Promise<void> {
  const event = await lockEventIfFree(db, eventId);
  if (!event) return;

  const plan = await loadPlan(db, event, rehearsal);
  for (const wave of dueWaves(plan, now)) {
    const { kind, days_before } = wave;
    const guests = await listWaveGuests(db, eventId, kind, 'lock');
    const recipients = guests.filter(({ can_be_mailed }) => can_be_mailed);
    if (recipients.length === 0) {
      await noteFoundNobody(db, wave.id, now);
      continue;
    }
    const runId = await insertRun(db, {
      event_id: eventId,
      wave_id: wave.id,
      kind,
      days_before,
      for_date: standingOf(plan, wave, now).forDate,
      rehearsal,
      queued_at: now,
    });
    await enqueue(
      db,
      {
        eventId,
        kind,
        audience: WAVE_AUDIENCES[kind],
        waveRunId: runId,
        priority: PRIORITY.batch,
        rehearsal,
        overrideQuietHours: false,
      },
      recipients.map(({ invitation_id, locale }) => ({
        idempotencyKey: `${invitation_id}:wave-${runId}:email`,
        invitation: { id: invitation_id },
        locale,
      })),
      now,
    );
  }
}
