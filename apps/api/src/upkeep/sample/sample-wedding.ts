import { randomUUID } from 'node:crypto';
import type { Locks } from '@dawat/db';
import { type Actor, checkEvent, inZone, Refusal, valuesOrRefuse } from '@dawat/domain';
import { deleteMailOfEvents } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { deleteHouseholdRows } from '../../guests/households/write-households.ts';
import { insertGuests } from '../../guests/write-guests.ts';
import { insertEvent } from '../../wedding/events/queries.ts';
import { newSlug } from '../../wedding/events/slug.ts';
import { findWedding, upsertWedding } from '../../wedding/queries.ts';
import { deleteSample, hasSample, keepEventsWithOwnGuests } from '../../wedding/sample-events.ts';
import { SAMPLE_EVENT_DETAILS, SAMPLE_EVENTS, SAMPLE_WEDDING, sampleGuest } from './sample-data.ts';

type SampleContext = Pick<Context, 'db' | 'clock'>;

const LOCKS: Locks = { named: 'households', events: sql`is_sample`, eventMode: 'empty' };

/** Adds four sample events with 1,500 guests, and a sample couple if there is no wedding yet. */
export function addSampleWedding(context: SampleContext, actor: Actor | null): Promise<void> {
  return inTransaction(context, LOCKS, async (tx) => {
    const { db, clock } = tx;
    if (await hasSample(db)) {
      throw new Refusal('conflict', 'sample_exists', 'The sample wedding is already here.');
    }
    const wedding =
      (await findWedding(db)) ?? (await upsertWedding(db, { ...SAMPLE_WEDDING, is_sample: true }));
    const today = inZone(clock.now(), wedding.time_zone).toPlainDate();
    const people = Array.from(
      { length: Math.max(...SAMPLE_EVENTS.map(({ guestCount }) => guestCount)) },
      (_, number) => ({ ...sampleGuest(number), household_id: randomUUID() }),
    );

    for (const { event, daysAhead, time, guestCount } of SAMPLE_EVENTS) {
      const starts_at = `${today.add({ days: daysAhead })}T${time}`;
      const fields = valuesOrRefuse(checkEvent({ ...event, starts_at }, wedding));
      const { id } = await insertEvent(db, {
        ...SAMPLE_EVENT_DETAILS,
        ...fields,
        wedding_id: wedding.id,
        slug: newSlug(fields),
        is_sample: true,
      });
      await insertGuests(db, { eventId: id, source: 'sample' }, people.slice(0, guestCount));
    }
    await recordAudit(tx, actor, { action: 'sample.added' });
  });
}

/** Removes what the sample brought, and nothing that the family added. */
export function removeSampleWedding(context: SampleContext, actor: Actor): Promise<void> {
  return inTransaction(context, LOCKS, async (tx) => {
    const kept = await keepEventsWithOwnGuests(tx.db);
    // All of their mail was rehearsed, and holds the invented guests' names.
    await deleteMailOfEvents(tx.db, kept);
    await deleteSample(tx.db);
    await deleteHouseholdRows(tx.db, sql`source = 'sample'`);
    await recordAudit(tx, actor, { action: 'sample.removed', details: { events_kept: kept } });
  });
}
