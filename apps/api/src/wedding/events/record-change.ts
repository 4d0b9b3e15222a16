import { isDeepStrictEqual } from 'node:util';
import { type Actor, onOtherClocks, whatChanged } from '@dawat/domain';
import { skipOutdatedJobs } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import {
  type Compared,
  factsOf,
  insertChange,
  judgeVersions,
  raiseVersion,
  respell,
} from './history.ts';
import { listEventsInWeddingZone, writeEvent } from './queries.ts';

interface Change extends Compared {
  eventId: string;
  keepWaitingMail?: boolean;
  /** The venue is the same, and only spelt or worded otherwise. */
  isCorrection?: boolean;
}

/** All that follows from a move, calling off or putting back on. The caller holds the event's lock. */
export async function recordChange(tx: Context, actor: Actor, change: Change): Promise<void> {
  const { eventId, before, after, keepWaitingMail = false, isCorrection } = change;
  if (isDeepStrictEqual(before, after)) return;
  const { db } = tx;
  const now = tx.clock.now();

  const { time, place, either } = whatChanged(before.details, after.details);
  if (isCorrection && !time) await respell(db, eventId, change);
  else if (either || before.isCalledOff !== after.isCalledOff) {
    // First, because mail that is stopped announces nothing.
    const stopped = await skipOutdatedJobs(db, eventId, now, keepWaitingMail);
    await insertChange(db, eventId, before, { changed_at: now, stopped_mail: !keepWaitingMail });
    const details = { time, place, stopped_mails: stopped };
    if (either) await recordAudit(tx, actor, { action: 'event.moved', eventId, details });
  }
  await raiseVersion(db, eventId);
  await judgeVersions(db, eventId, isCorrection && !time ? { before: after, after } : change, now);
}

/** Events that follow the wedding's zone keep the clock times that were typed for them. */
export async function recordChangeOfWeddingZone(
  tx: Context,
  actor: Actor,
  oldZone: string,
  newZone: string,
): Promise<void> {
  if (oldZone === newZone) return;
  for (const event of await listEventsInWeddingZone(tx.db)) {
    const move = (instant: Date): Date => onOtherClocks(instant, oldZone, newZone);
    const moved = await writeEvent(tx.db, event.id, {
      starts_at: move(event.starts_at),
      ends_at: event.ends_at && move(event.ends_at),
      rsvp_deadline: event.rsvp_deadline && move(event.rsvp_deadline),
    });
    const [before, after] = [factsOf(event, oldZone), factsOf(moved, newZone)];
    await recordChange(tx, actor, { eventId: event.id, before, after });
  }
}
