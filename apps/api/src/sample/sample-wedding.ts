import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import {
  type Actor,
  checkEvent,
  HOST_NAME_PLACEHOLDER,
  HOST_PHONE_PLACEHOLDER,
  inZone,
  Refusal,
  valuesOrRefuse,
} from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { newSlug } from '../events/slug.ts';
import { insertGuests } from '../guests/insert-guests.ts';
import { lockPeople } from '../people/lock.ts';
import { findWedding, upsertWedding } from '../wedding/queries.ts';
import {
  SAMPLE_CEREMONIES,
  SAMPLE_EVENT_DETAILS,
  SAMPLE_WEDDING,
  sampleGuest,
} from './sample-data.ts';

type SampleContext = Pick<Context, 'db' | 'clock'>;

/** Adds four sample ceremonies with 1,500 guests, and a sample couple if there is no wedding yet. */
export function addSampleWedding(context: SampleContext, actor: Actor | null): Promise<void> {
  return inTransaction(context, async (tx) => {
    const { db, clock } = tx;
    await sql`select pg_advisory_xact_lock(hashtext('sample wedding'))`.execute(db);
    if (
      await db.selectFrom('event').select('id').where('is_sample', '=', true).executeTakeFirst()
    ) {
      throw new Refusal('conflict', 'sample_exists', 'The sample wedding is already here.');
    }
    const wedding =
      (await findWedding(db)) ?? (await upsertWedding(db, { ...SAMPLE_WEDDING, is_sample: true }));
    const today = inZone(clock.now(), wedding.time_zone).toPlainDate();
    const people = Array.from(
      { length: Math.max(...SAMPLE_CEREMONIES.map(({ guestCount }) => guestCount)) },
      (_, number) => ({ ...sampleGuest(number), person_id: randomUUID() }),
    );

    for (const { event, daysAhead, time, guestCount } of SAMPLE_CEREMONIES) {
      const starts_at = `${today.add({ days: daysAhead })}T${time}`;
      const fields = valuesOrRefuse(checkEvent({ ...event, starts_at }, wedding));
      const { id } = await db
        .insertInto('event')
        .values({
          ...SAMPLE_EVENT_DETAILS,
          ...fields,
          wedding_id: wedding.id,
          slug: newSlug(fields),
          is_sample: true,
        })
        .returning('id')
        .executeTakeFirstOrThrow();
      await insertGuests(db, { eventId: id, source: 'sample' }, people.slice(0, guestCount));
    }
    await recordAudit(tx, actor, { action: 'sample.added' });
  });
}

/** Removes what the sample brought, and nothing that the family added. */
export function removeSampleWedding(context: SampleContext, actor: Actor): Promise<void> {
  return inTransaction(context, async (tx) => {
    const { db } = tx;
    await lockPeople(db);
    await db
      .selectFrom('event')
      .select('id')
      .where('is_sample', '=', true)
      .orderBy('id')
      .forUpdate()
      .execute();
    const kept = await keepEventsWithOwnGuests(db);
    await db.deleteFrom('event').where('is_sample', '=', true).execute();
    await db.deleteFrom('guest').where('source', '=', 'sample').execute();
    await db
      .deleteFrom('wedding')
      .where('is_sample', '=', true)
      .where(({ not, exists, selectFrom }) => not(exists(selectFrom('event').select('id'))))
      .execute();
    await recordAudit(tx, actor, { action: 'sample.removed', details: { events_kept: kept } });
  });
}

/** They become ordinary events, with host placeholders so that none is sent under invented names. */
async function keepEventsWithOwnGuests(db: Db): Promise<string[]> {
  const kept = await db
    .updateTable('event')
    .set({
      is_sample: false,
      host_name_1: HOST_NAME_PLACEHOLDER,
      host_name_2: null,
      host_phone: HOST_PHONE_PLACEHOLDER,
    })
    .where('is_sample', '=', true)
    .where('id', 'in', db.selectFrom('guest').select('event_id').where('source', '!=', 'sample'))
    .returning('id')
    .execute();
  const ids = kept.map(({ id }) => id);
  if (ids.length > 0) {
    // All of their mail was rehearsed, and holds the invented guests' names.
    await db.deleteFrom('message_job').where('event_id', 'in', ids).execute();
    await db.deleteFrom('send_batch').where('event_id', 'in', ids).execute();
  }
  return ids;
}
