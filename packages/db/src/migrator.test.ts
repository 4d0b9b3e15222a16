import { randomUUID } from 'node:crypto';
import { MIGRATIONS } from '@dawat/migrations';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import {
  createDatabase,
  createEvent,
  createGuest,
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

function createJob(db, guest) {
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
  await createJob(db, await createGuest(db, await createEvent(db)));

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

test('jobs outlive the batch migration in both directions', async () => {
  const db = await databaseAt('002_event_hosts');
  const event = await createEvent(db);
  const job = await createJob(db, await createGuest(db, event));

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
