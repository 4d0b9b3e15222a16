import { randomUUID } from 'node:crypto';
import { MIGRATIONS } from '@dawat/migrations';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import {
  createDatabase,
  createEarlyGuest,
  createEvent,
  createGuest,
  createJob,
  createWedding,
} from '../../testing/src/index.ts';
import { migrateDown, migrateUp, NewerSchemaError } from './migrator.ts';

const NO_HOSTS = { host_name_1: undefined, host_phone: undefined };

async function databaseAt(migration) {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, migration);
  return db;
}

const rowsOf = (db, table) => db.selectFrom(table).selectAll().execute();

function createEarlyJob(db, guest) {
  const job = {
    kind: 'invitation',
    rehearsal: false,
    priority: 0,
    locale: 'en',
    body_text: 'Come',
  };
  return db
    .insertInto('message_job')
    .values({
      ...job,
      event_id: guest.event_id,
      invitation_id: guest.invitation.id,
      idempotency_key: randomUUID(),
      run_at: new Date(),
      created_at: new Date(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

test('every migration goes down on a database with rows, leaves nothing, and goes up again', async () => {
  const { db } = await createDatabase();
  await createJob(db, [await createGuest(db, await createEvent(db))]);

  for (const name of Object.keys(MIGRATIONS).reverse())
    expect(await migrateDown(db)).toEqual([name]);
  const { rows: left } = await sql`
    select relname as name from pg_class where relnamespace = 'public'::regnamespace
    union select proname from pg_proc where pronamespace = 'public'::regnamespace`.execute(db);

  expect(left.filter(({ name }) => !name.startsWith('kysely_'))).toEqual([]);
  expect(await migrateUp(db)).toEqual(Object.keys(MIGRATIONS));
});

test.each([
  ['+8801700000199', '+8801700000199'],
  [null, '+880000000000'],
])(
  'with the contact phone %s, old events get a placeholder host and %s',
  async (contact, phone) => {
    const db = await databaseAt('001_base');
    await createWedding(db, { host_contact_phone: contact });
    const event = await createEvent(db, NO_HOSTS);

    await migrateUp(db, '002_event_hosts');
    expect(await rowsOf(db, 'event')).toEqual([
      { ...event, host_name_1: 'Set host name', host_name_2: null, host_phone: phone },
    ]);
    await expect(createEvent(db, NO_HOSTS)).rejects.toThrow('not-null');

    await migrateDown(db);
    expect(await rowsOf(db, 'event')).toEqual([event]);
  },
);

test('going down keeps a mail about two events on record for each', async () => {
  const { db } = await createDatabase();
  const first = await createGuest(db, await createEvent(db));
  const second = await createGuest(db, await createEvent(db), { household_id: first.household_id });
  await createJob(db, [first, second], { status: 'sent' });
  const names = Object.keys(MIGRATIONS);
  for (const _ of names.slice(names.indexOf('041_message_guests'))) await migrateDown(db);
  expect(await rowsOf(db, 'guest_delivery')).toMatchObject(Array(2).fill({ delivery: 'invited' }));
});

test('jobs outlive the batch migration in both directions', async () => {
  const db = await databaseAt('002_event_hosts');
  const event = await createEvent(db);
  const job = await createEarlyJob(db, await createEarlyGuest(db, event));

  await migrateUp(db, '003_batches');
  expect(await rowsOf(db, 'message_job')).toEqual([{ ...job, batch_id: null }]);
  const batch = {
    id: randomUUID(),
    event_id: event.id,
    request_hash: Buffer.of(1),
    rehearsal: false,
  };
  await db
    .insertInto('send_batch')
    .values({ ...batch, created_at: new Date() })
    .execute();
  await db.updateTable('message_job').set({ batch_id: batch.id }).execute();

  await migrateDown(db);
  expect(await rowsOf(db, 'message_job')).toEqual([job]);
});

test('Bangla and map links that an edit left behind are set aside, and the rest stay', async () => {
  const db = await databaseAt('031_merged_links');
  const wedding = await createWedding(db, { bride_name_bn: 'মালিহা', groom_name_bn: 'তানভীর' });
  const texts = { venue_bn: 'পুরোনো হল', address: 'Road 1', map_url: 'https://maps.example/old' };
  let minute = 0;
  const audit = (entry, fields) =>
    db
      .insertInto('audit_entry')
      .values({ ...entry, at: new Date(++minute * 60_000), details: { fields } })
      .execute();
  async function edited(oldVenue, ...edits) {
    const event = await createEvent(db, texts);
    for (const fields of edits)
      await audit({ action: 'event.updated', event_id: event.id }, fields);
    const change = {
      event_id: event.id,
      held_since: new Date(0),
      changed_at: new Date(minute * 60_000),
      old_details: { venue: oldVenue, address: texts.address },
      was_announced: true,
      stopped_mail: true,
    };
    await db.insertInto('event_change').values(change).execute();
    return event;
  }
  const moved = await edited('Old Hall', ['venue']);
  const sound = [
    await edited('Old Hall', ['venue', 'venue_bn', 'map_url']),
    await edited('Old Hall', ['venue'], ['venue_bn', 'map_url']),
    await edited('Lakeside Hall', ['venue'], ['venue']),
  ];
  await audit({ action: 'wedding.updated', subject_id: wedding.id }, ['bride_name']);
  await createEarlyJob(db, await createEarlyGuest(db, moved));
  await db.updateTable('message_job').set({ locale: 'bn', body_text: 'স্থান: পুরোনো হল' }).execute();
  const cleared = {
    ...moved,
    venue_bn: null,
    map_url: null,
    calendar_sequence: expect.any(Number),
    page_version: expect.any(String),
  };

  await migrateUp(db, '032_translations');
  const earlier_texts = {
    venue_bn: [{ text: texts.venue_bn, written_for: ['Old Hall'] }],
    map_url: [{ text: texts.map_url, written_for: ['Old Hall', 'Road 1'] }],
  };
  expect(await rowsOf(db, 'event')).toEqual(
    expect.arrayContaining([
      { ...cleared, earlier_texts },
      ...sound.map((event) => ({ ...event, earlier_texts: {} })),
    ]),
  );
  expect(await rowsOf(db, 'message_job')).toMatchObject([{ body_text: 'স্থান: Lakeside Hall' }]);
  expect(await rowsOf(db, 'wedding')).toMatchObject([
    {
      bride_name_bn: null,
      groom_name_bn: 'তানভীর',
      earlier_texts: { bride_name_bn: [{ text: 'মালিহা' }] },
    },
  ]);

  await migrateDown(db);
  expect(await rowsOf(db, 'event')).toEqual(expect.arrayContaining([cleared, ...sound]));
});

test('processes that start together migrate once', async () => {
  const { db } = await createDatabase({ empty: true });
  const runs = await Promise.all([migrateUp(db), migrateUp(db), migrateUp(db)]);
  expect(runs.flat()).toEqual(Object.keys(MIGRATIONS));
});

test('a schema from a later release is refused by name', async () => {
  const { db } = await createDatabase();
  await sql`insert into kysely_migration values ('999_future', '2100-01-01')`.execute(db);
  await expect(migrateUp(db)).rejects.toThrow(NewerSchemaError);
  await expect(migrateUp(db)).rejects.toThrow('999_future');
});
