import { createDatabase, createEvent, createGuest, testClock } from '@dawat/testing';
import { queueDueWaves, skipWaitingMailAbout } from '@dawat/worker';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { carryMail } from './mail.ts';
import { setAsidePresent } from './present.ts';

const TABLES = ['wave_run', 'message_job', 'message_guest'];
const COMING = { invitation: { status: 'accepted', party_size: 1 } };

test('a restore knows which events joined a waiting reminder, and which dropped out of it', async () => {
  const { db } = await createDatabase();
  const clock = testClock();
  const on = (day) => createEvent(db, { title_en: day, starts_at: `2030-${day}T13:00Z` });
  const [first, dropped, joined] = [await on('02-10'), await on('02-13'), await on('03-10')];
  const { household_id } = await createGuest(db, first, COMING);
  for (const event of [dropped, joined]) await createGuest(db, event, { household_id, ...COMING });
  const plan = (instant) => {
    clock.set(instant);
    return queueDueWaves({ db, clock, mail: { transport: { kind: 'smtp' } } });
  };
  const told = () =>
    db
      .selectFrom('guest_mail')
      .innerJoin('guest', 'guest.id', 'guest_id')
      .innerJoin('event', 'event.id', 'event_id')
      .select(['title_en', 'status', 'job_id'])
      .orderBy('starts_at')
      .execute();

  await plan('2030-02-03T04:00Z');
  for (const table of TABLES)
    await sql.raw(`create table saved_${table} as table ${table}`).execute(db);
  await db
    .updateTable('reminder_wave')
    .set({ days_before: 34 })
    .where('event_id', '=', joined.id)
    .where('days_before', '=', 7)
    .execute();
  await plan('2030-02-04T04:00Z');
  await skipWaitingMailAbout(db, { eventId: dropped.id }, 'event_called_off', clock.now());
  await db
    .updateTable('message_job')
    .set({ status: 'sent', finished_at: clock.now() })
    .where('status', '=', 'queued')
    .execute();
  const before = await told();
  expect(before.map(({ status }) => status)).toEqual(['sent', 'skipped', 'sent']);

  await db.transaction().execute(async (tx) => {
    await setAsidePresent(tx);
    for (const table of TABLES.toReversed()) await tx.deleteFrom(table).execute();
    for (const table of TABLES)
      await sql.raw(`insert into ${table} table saved_${table}`).execute(tx);
    await carryMail(tx, clock.now());
  });
  expect(await told()).toEqual(before);
});
