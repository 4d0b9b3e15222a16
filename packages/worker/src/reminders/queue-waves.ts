import { assertSchemaIsKnown, type Db, type Row, transact } from '@dawat/db';
import { indexBy, standingOf } from '@dawat/domain';
import { modeFor, readMode } from '../account/mode.ts';
import type { SenderContext } from '../sender/context.ts';
import { type Coming, joinWaves, listComingWaves } from './coming.ts';
import { listMissedJobs, queueAgain } from './missed.ts';
import {
  insertRun,
  listUpcomingEvents,
  loadPlan,
  lockEventsIfFree,
  noteFoundNobody,
  readWeddingClocks,
} from './queries.ts';
import { queueJoined } from './queue-joined.ts';

type PlannerContext = Pick<SenderContext, 'db' | 'clock' | 'mail'>;

/**
 * Queues every wave whose time has come, and what is left of one that was stopped and is wanted
 * again. Any number of processes may do so at once.
 */
export async function queueDueWaves({ db, clock, mail }: PlannerContext): Promise<void> {
  const now = clock.now();
  const upcoming = await listUpcomingEvents(db, now);
  const installMode = await readMode({ db, mail });
  for (const [mode, events] of indexBy(upcoming, (event) => [modeFor(installMode, event)])) {
    if (mode === 'without_mail') continue;
    const rehearsal = mode === 'rehearsal';
    const missed: string[] = [];
    let isAnyDue = false;
    for (const event of events) {
      const plan = await loadPlan(db, event, rehearsal);
      missed.push(...(await listMissedJobs(db, plan, now)));
      isAnyDue ||= plan.waves.some((wave) => standingOf(plan, wave, now).state === 'due');
    }
    if (missed.length === 0 && !isAnyDue) continue;
    await assertSchemaIsKnown(db);
    await queueAgain(db, missed, now);
    if (isAnyDue)
      await transact(db, { named: 'waves' }, (tx) =>
        queueWavesOf(tx, events, rehearsal, clock.now()),
      );
  }
}

/** Judges again under the events' locks, which every edit of a plan takes. */
async function queueWavesOf(
  db: Db,
  unlocked: Row<'event'>[],
  rehearsal: boolean,
  now: Date,
): Promise<void> {
  const events = await lockEventsIfFree(db, unlocked);
  // A busy event's part would go apart from the rest, so all wait for the next look.
  if (events.length < unlocked.length) return;

  const waves = await listComingWaves(db, events, rehearsal, now, true);
  const messages = joinWaves(waves, now, (await readWeddingClocks(db)).time_zone);
  const joined = new Set(messages.flat().map(({ coming }) => coming));
  const runIds = new Map<Coming, string>();
  for (const coming of waves) {
    const { wave, state, waiting, served, spared } = coming;
    const is_early = state !== 'due';
    if (is_early && !joined.has(coming)) continue;
    if (waiting.length + served + spared === 0) {
      await noteFoundNobody(db, wave.id, now);
      continue;
    }
    const runId = await insertRun(db, {
      event_id: coming.eventId,
      wave_id: wave.id,
      kind: wave.kind,
      days_before: wave.days_before,
      for_date: coming.forDate,
      rehearsal,
      queued_at: now,
      is_early,
      spared: is_early ? 0 : spared,
    });
    runIds.set(coming, runId);
  }
  await queueJoined(db, messages, runIds, rehearsal, now);
}
