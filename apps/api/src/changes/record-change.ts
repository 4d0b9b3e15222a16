import { isDeepStrictEqual } from 'node:util';
import type { Db } from '@dawat/db';
import { type Actor, detailsOf, type EventDetails, whatChanged } from '@dawat/domain';
import { skipOutdatedJobs } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import type { Context } from '../context.ts';
import { isAnnounced, raiseCalendarSequence } from './queries.ts';

interface Change {
  eventId: string;
  before: EventDetails;
  after: EventDetails;
  keepWaitingMail?: boolean;
}

/** All that follows from a new time or place. The caller holds the event's exclusive lock. */
export async function recordChange(tx: Context, actor: Actor, change: Change): Promise<void> {
  const { eventId, before, after, keepWaitingMail = false } = change;
  if (isDeepStrictEqual(before, after)) return;
  const { db } = tx;
  const now = tx.clock.now();
  await raiseCalendarSequence(db, eventId);

  const { time, place, either } = whatChanged(before, after);
  if (either) {
    // First, because mail that is stopped announces nothing.
    const stopped = keepWaitingMail ? 0 : await skipOutdatedJobs(db, eventId, now);
    const heldSince = sql<Date>`(
      select coalesce(max(changed_at), '-infinity') from event_change where event_id = ${eventId}
    )`;
    await db
      .insertInto('event_change')
      .values({
        event_id: eventId,
        held_since: heldSince,
        changed_at: now,
        old_details: before,
        was_announced: isAnnounced(eventId, heldSince),
        stopped_mail: !keepWaitingMail,
      })
      .execute();
    await recordAudit(tx, actor, {
      action: 'event.moved',
      eventId,
      details: { time, place, stopped_mails: stopped },
    });
  }
  await reviseNotice(db, change, now);
}

/** The event's time zone may be the wedding's, and then its invitation reads another hour. */
export async function recordChangeOfWeddingZone(
  tx: Context,
  actor: Actor,
  oldZone: string,
  newZone: string,
): Promise<void> {
  if (oldZone === newZone) return;
  const events = await tx.db
    .selectFrom('event')
    .selectAll()
    .where('time_zone', 'is', null)
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
  for (const event of events) {
    const [before, after] = [detailsOf(event, oldZone), detailsOf(event, newZone)];
    await recordChange(tx, actor, { eventId: event.id, before, after });
  }
}

/** Judges every earlier version against the present one, so a change that is undone leaves no trace. */
async function reviseNotice(db: Db, { eventId, before, after }: Change, now: Date): Promise<void> {
  const rows = await db
    .selectFrom('event_change')
    .select(['id', 'old_details', 'was_announced'])
    .where('event_id', '=', eventId)
    .execute();
  const versions = rows.map((row) => ({ ...row, ...whatChanged(row.old_details, after) }));
  const outdatedIds = versions.filter(({ either }) => either).map(({ id }) => id);
  await db
    .updateTable('event_change')
    .set({ is_outdated: sql`id = any(${outdatedIds}::uuid[])` })
    .where('event_id', '=', eventId)
    .execute();

  // `undefined` leaves the date of an earlier change as it is.
  const dateOf = (part: 'time' | 'place'): Date | null | undefined => {
    if (!versions.some((version) => version.was_announced && version[part])) return null;
    return whatChanged(before, after)[part] ? now : undefined;
  };
  const dates = { time_changed_at: dateOf('time'), place_changed_at: dateOf('place') };
  if (Object.values(dates).every((date) => date === undefined)) return;
  await db.updateTable('event').set(dates).where('id', '=', eventId).execute();
}
