import { isDeepStrictEqual } from 'node:util';
import type { Db } from '@dawat/db';
import {
  type Actor,
  detailsOf,
  type EventDetails,
  onOtherClocks,
  whatChanged,
} from '@dawat/domain';
import { skipOutdatedJobs } from '@dawat/worker';
import { recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { insertChange, listChanges, markOutdated, raiseCalendarSequence } from './history.ts';
import { listEventsInWeddingZone, writeEvent } from './queries.ts';

interface Change {
  eventId: string;
  before: EventDetails;
  after: EventDetails;
  keepWaitingMail?: boolean;
}

/** All that follows from a new time or place. The caller holds the event's lock. */
export async function recordChange(tx: Context, actor: Actor, change: Change): Promise<void> {
  const { eventId, before, after, keepWaitingMail = false } = change;
  if (isDeepStrictEqual(before, after)) return;
  const { db } = tx;
  const now = tx.clock.now();
  await raiseCalendarSequence(db, eventId);

  const { time, place, either } = whatChanged(before, after);
  if (either) {
    // First, because mail that is stopped announces nothing.
    const stopped = await skipOutdatedJobs(db, eventId, now, keepWaitingMail);
    await insertChange(db, {
      event_id: eventId,
      changed_at: now,
      old_details: before,
      stopped_mail: !keepWaitingMail,
    });
    await recordAudit(tx, actor, {
      action: 'event.moved',
      eventId,
      details: { time, place, stopped_mails: stopped },
    });
  }
  await reviseNotice(db, change, now);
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
    const [before, after] = [detailsOf(event, oldZone), detailsOf(moved, newZone)];
    await recordChange(tx, actor, { eventId: event.id, before, after });
  }
}

/** Judges every earlier version against the present one, so a change that is undone leaves no trace. */
async function reviseNotice(db: Db, { eventId, before, after }: Change, now: Date): Promise<void> {
  const rows = await listChanges(db, eventId);
  const versions = rows.map((row) => ({ ...row, ...whatChanged(row.old_details, after) }));
  const outdatedIds = versions.filter(({ either }) => either).map(({ id }) => id);
  await markOutdated(db, eventId, outdatedIds);

  // `undefined` leaves the date of an earlier change as it is.
  const dateOf = (part: 'time' | 'place'): Date | null | undefined => {
    if (!versions.some((version) => version.was_announced && version[part])) return null;
    return whatChanged(before, after)[part] ? now : undefined;
  };
  const dates = { time_changed_at: dateOf('time'), place_changed_at: dateOf('place') };
  if (Object.values(dates).every((date) => date === undefined)) return;
  await writeEvent(db, eventId, dates);
}
