import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { claimRealJobs } from './claim.ts';
import { renewLeases, takeOverLapsedJobs } from './leases.ts';
import { loadJobs } from './load-jobs.ts';
import { recordOutcome } from './outcomes.ts';
import { bookLongTurn } from './rate.ts';

const HOUR_MS = 3_600_000;

/** Starts are an hour apart here, so that how long a test takes does not matter. */
const claim = ({ db, clock }, { limit = 1, ...pace } = {}) =>
  claimRealJobs(db, {
    now: clock.now(),
    limit,
    pace: { spacingMs: HOUR_MS, aheadMs: 100 * HOUR_MS, ...pace },
  });

const lapse = ({ db }) =>
  sql`update message_job set lease_until = now() - interval '1 second' where status = 'sending'`.execute(
    db,
  );

test('simultaneous claims share no job, and their starts are evenly spaced', async () => {
  const q = await setUpQueue();
  await q.queueMany(20);
  const claims = await Promise.all(Array.from({ length: 8 }, () => claim(q, { limit: 2 })));

  expect(new Set(claims.flatMap(({ jobIds }) => jobIds)).size).toBe(16);
  const hours = claims.map(({ waitMs }) => Math.round(waitMs / HOUR_MS)).sort((a, b) => a - b);
  expect(hours).toEqual([0, 2, 4, 6, 8, 10, 12, 14]);
});

test('no more is claimed than can start soon, so an urgent job is the next', async () => {
  const q = await setUpQueue();
  await q.queueMany(10, { priority: 50 });
  const soon = { limit: 10, aheadMs: 1.5 * HOUR_MS };
  expect((await claim(q, soon)).jobIds).toHaveLength(2);
  expect((await claim(q, soon)).jobIds).toEqual([]);
  const urgent = await q.queue({ priority: 10 });
  expect((await claim(q)).jobIds).toEqual([urgent.id]);
});

test('a long turn puts back all that follow it', async () => {
  const q = await setUpQueue();
  await q.queueMany(2);
  await claim(q);
  const waitMs = await bookLongTurn(q.db, { spacingMs: HOUR_MS, aheadMs: HOUR_MS }, 2 * HOUR_MS);
  const next = await claim(q);
  expect([waitMs, next.waitMs].map((ms) => Math.round(ms / HOUR_MS))).toEqual([1, 4]);
});

test('a sender that lost its lease cannot complete the job', async () => {
  const q = await setUpQueue();
  await q.queue();
  const lost = await claim(q);
  const [job] = await loadJobs(q.db, lost, q.clock.now());
  await lapse(q);
  expect(await takeOverLapsedJobs(q.db, q.clock.now())).toEqual([job.id]);
  const held = await claim(q);

  expect(await recordOutcome(q.context(null), lost.id, job, { kind: 'sent' })).toBe(false);
  expect(await q.read(job)).toMatchObject({ claim_id: held.id, unknown_outcomes: 1 });
});

async function crashHolding(q) {
  const { jobIds } = await claim(q);
  await lapse(q);
  await takeOverLapsedJobs(q.db, q.clock.now());
  return jobIds;
}

test('crashes do not use up the second try of a mail whose reply was lost', async () => {
  const q = await setUpQueue();
  await q.queue();
  for (let crashes = 0; crashes < 3; crashes += 1) await crashHolding(q);
  const held = await claim(q);
  const [job] = await loadJobs(q.db, held, q.clock.now());
  await recordOutcome(q.context(null), held.id, job, { kind: 'unknown' });
  expect(await q.read(job)).toMatchObject({ status: 'queued', unknown_outcomes: 4 });
});

test('a mail that takes down every sender fails when its attempts run out', async () => {
  const q = await setUpQueue();
  const job = await q.queue({ attempts: 19 });
  await crashHolding(q);
  expect(await q.read(job)).toMatchObject({ status: 'failed', reason: 'outcome_unknown' });
});

test('a job that is taken over goes ahead of its batch', async () => {
  const q = await setUpQueue();
  await q.queueMany(5);
  const lapsed = await crashHolding(q);
  expect((await claim(q)).jobIds).toEqual(lapsed);
});

test("a renewed lease is not taken over, whatever the other machine's clock says", async () => {
  const q = await setUpQueue();
  await q.queue();
  const { id } = await claim(q);
  await lapse(q);
  await renewLeases(q.db, [id]);
  expect(await takeOverLapsedJobs(q.db, new Date('2099-01-01'))).toEqual([]);
});
