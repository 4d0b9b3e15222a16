import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { enqueue, PRIORITY } from './enqueue.ts';
import { setUpQueue, until } from './testing/queue.ts';

async function setUp() {
  const { db, event, clock } = await setUpQueue();
  const send = { kind: 'test', priority: PRIORITY.awaited };
  return {
    db,
    queueIn: (db, idempotencyKey = 'key') =>
      enqueue(
        db,
        { ...send, rehearsal: true, overrideQuietHours: true },
        [{ idempotencyKey, locale: 'en', eventId: event.id, guestIds: [] }],
        clock.now(),
      ),
    deleteEventIn: (db) => db.deleteFrom('event').execute(),
    jobs: () => db.selectFrom('message_job').select('id').execute(),
  };
}

test.each([
  ['queueIn', 'deleteEventIn'],
  ['deleteEventIn', 'queueIn'],
])('no job outlives its event when %s overlaps %s', async (first, second) => {
  const q = await setUp();
  const tx = await q.db.startTransaction().execute();
  await q[first](tx);
  const waiting = q[second](q.db).catch((error) => expect(error.constraint).toMatch('event_id'));
  const blocked = sql`select from pg_stat_activity
    where datname = current_database() and wait_event_type = 'Lock'`;
  await until(async () => (await blocked.execute(q.db)).rows.length > 0);
  await tx.commit().execute();
  await waiting;
  expect(await q.jobs()).toEqual([]);
});

test('a key is queued only once', async () => {
  const q = await setUp();
  await q.queueIn(q.db);
  await expect(q.queueIn(q.db)).rejects.toThrow('idempotency_key');
  expect(await q.jobs()).toHaveLength(1);
});
