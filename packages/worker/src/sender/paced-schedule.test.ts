import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { PacedSchedule } from './paced-schedule.ts';

const RATE = 10;

async function setUp() {
  const q = await setUpQueue();
  await q.queueMany(60);
  const context = q.context(null, { ratePerSecond: RATE });
  const starts = [];

  /** Makes one start, `delayMs` after its claim at the soonest, and then never asks again. */
  async function startOnce(db, delayMs) {
    const turns = await new PacedSchedule({ ...context, db }, {}).claim(1, () => {});
    await sleep(delayMs);
    if (await turns.waitForTurn(turns.jobIds[0])) starts.push(performance.now());
  }

  async function keepStarting(until, db = context.db) {
    const schedule = new PacedSchedule({ ...context, db }, {});
    while (!until()) {
      const { jobIds, waitForTurn } = await schedule.claim(1, () => {});
      if (jobIds.length === 0) await sleep(10);
      else if (await waitForTurn(jobIds[0])) starts.push(performance.now());
    }
  }
  return { context, starts, startOnce, keepStarting };
}

// A busy machine can only make a start later, which the schedule must bear: this holds under any load.
const tooSoon = (starts) => starts.filter((ms, index) => ms - starts[index - RATE] < 1000);

test('the rate holds after a late start whose process never reports it', async () => {
  const { context, starts, startOnce, keepStarting } = await setUp();
  await Promise.all([
    startOnce(context.db, 400),
    sleep(50).then(() => keepStarting(() => starts.length > 2 * RATE)),
  ]);
  expect(tooSoon(starts)).toEqual([]);
});

test("the rate holds beside a process that reads the database's clock late", async () => {
  const { context, starts, keepStarting } = await setUp();
  const db = context.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: ({ result }) => sleep(200, result),
  });
  const isDone = () => starts.length > 3 * RATE;
  await Promise.all([keepStarting(isDone), keepStarting(isDone, db)]);
  expect(tooSoon(starts)).toEqual([]);
});
