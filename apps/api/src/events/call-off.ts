import type { Actor } from '@dawat/domain';
import { skipOutdatedJobs, skipWaitingJobsOfCalledOffEvent, stopNewsInHand } from '@dawat/worker';
import { recordAudit } from '../audit/record.ts';
import { raiseCalendarSequence } from '../changes/queries.ts';
import { type Context, inTransaction } from '../context.ts';
import { presentEvent } from './present.ts';
import { requireEvent, writeEvent } from './queries.ts';
import type { Event } from './schemas.ts';

/** Calls an event off, or puts it back on. Of the mail skipped meanwhile, only waves resume. */
export function setCalledOff(
  context: Context,
  actor: Actor,
  eventId: string,
  isCalledOff: boolean,
): Promise<Event> {
  return inTransaction(context, async (tx) => {
    const before = await requireEvent(tx.db, actor, 'event.edit', eventId, 'exclusive');
    if (isCalledOff === (before.called_off_at !== null)) return presentEvent(tx, before);

    const called_off_at = isCalledOff ? tx.clock.now() : null;
    const event = await writeEvent(tx.db, eventId, { called_off_at });
    await raiseCalendarSequence(tx.db, eventId);
    if (called_off_at) await skipWaitingJobsOfCalledOffEvent(tx.db, eventId, called_off_at);
    // A waiting change of details says that the event is on, or off, and is now wrong.
    await skipOutdatedJobs(tx.db, eventId, tx.clock.now());
    await stopNewsInHand(tx.db, eventId, tx.clock.now());
    await recordAudit(tx, actor, {
      action: isCalledOff ? 'event.called_off' : 'event.reinstated',
      eventId,
    });
    return presentEvent(tx, event);
  });
}
