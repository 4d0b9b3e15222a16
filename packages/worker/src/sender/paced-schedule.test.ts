import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { pacedSchedule } from './paced-schedule.ts';

const RATE = 10;

/** Runs a sender for each of `habits` until 25 mails have started, one by each at least. */
async function startMails(habits) {
  const q = await setUpQueue();
  await q.queueMany(200);
  const context = q.context(null, { ratePerSecond: RATE });
  const starts = [];
  const starters = new Set();

  async function run(habit) {
    const db = context.db.withPlugin({
      transformQuery: ({ node }) => node,
      // An empty claim is answered at once, so that a slow sender gets its share of the turns.
      transformResult: ({ result }) =>
        sleep(result.rows[0]?.jobIds?.length === 0 ? 0 : (habit.answerMs ?? 0), result),
    });
    const schedule = pacedSchedule({ ...context, db }, {});
    while (starts.length < 25 || starters.size < habits.length) {
      const { jobIds, waitForTurn } = await schedule(1);
      await sleep(jobIds.length > 0 ? (habit.prepareMs ?? 0) : 10);
      if (jobIds.length === 0 || !(await waitForTurn(jobIds[0]))) continue;
      starts.push(performance.now());
      starters.add(habit);
    }
  }
  await Promise.all(habits.map(run));
  return starts;
}

test.each([
  ['a mail that is slow to prepare', { prepareMs: 400 }],
  ['a mail that is a little late', { prepareMs: 120 }],
  ["a process that reads the database's answers late", { answerMs: 200 }],
])('no second holds more than the rate beside %s', async (_, habit) => {
  const starts = await startMails([{}, habit]);
  expect(starts.length).toBeGreaterThan(2 * RATE);
  expect(starts.filter((ms, index) => ms - starts[index - RATE] < 1000)).toEqual([]);
});
