import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
// By path: the testing package depends on this one.
import { createDatabase, createEvent, createWedding } from '../../testing/src/index.ts';
import { transact } from './transaction.ts';

async function setUp() {
  const { db } = await createDatabase();
  await createWedding(db);
  const ids = [(await createEvent(db)).id, (await createEvent(db)).id];
  const bump = (tx, id) =>
    sql`update event set calendar_sequence = calendar_sequence + 1 where id = ${id}`.execute(tx);
  const counts = async () =>
    (await db.selectFrom('event').selectAll().execute()).map((row) => row.calendar_sequence);
  return { db, ids, bump, counts };
}

test('a deadlock is retried, and each transaction takes effect once', async () => {
  const { db, ids, bump, counts } = await setUp();
  let tries = 0;
  const crossOver = ([first, second]) =>
    transact(db, {}, async (tx) => {
      await bump(tx, first);
      tries += 1;
      await vi.waitUntil(() => tries >= 2, { timeout: 20_000 });
      await bump(tx, second);
    });
  await Promise.all([crossOver(ids), crossOver(ids.toReversed())]);
  expect({ tries, counts: await counts() }).toEqual({ tries: 3, counts: [2, 2] });
});

test('declared locks are taken in one order, so the same work never deadlocks', async () => {
  const { db, ids, bump, counts } = await setUp();
  let tries = 0;
  const crossOver = (events) =>
    transact(db, { events }, async (tx) => {
      tries += 1;
      for (const id of events) await bump(tx, id);
    });
  await Promise.all(Array.from({ length: 8 }, (_, n) => crossOver(n % 2 ? ids : ids.toReversed())));
  expect({ tries, counts: await counts() }).toEqual({ tries: 8, counts: [8, 8] });
});

test('any other failure is not retried, and changes nothing', async () => {
  const { db, ids, bump, counts } = await setUp();
  let tries = 0;
  const failing = transact(db, {}, async (tx) => {
    tries += 1;
    await bump(tx, ids[0]);
    await sql`select 1 / 0`.execute(tx);
  });
  await expect(failing).rejects.toThrow('division by zero');
  expect({ tries, counts: await counts() }).toEqual({ tries: 1, counts: [0, 0] });
});
