import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { claimRealJobs } from './claim.ts';
import { renewLeases, takeOverLapsedJobs } from './leases.ts';
import { loadJobs } from './load-jobs.ts';
import { recordOutcome } from './outcomes.ts';

const HOUR_MS = 3_600_000;

/** Starts are an hour apart here, so that how long a test takes does not matter. */
const claim = ({ db, clock }, { limit = 1, ...pace } = {}) =>
  claimRealJobs(db, {
    now: clock.now(),
    limit,
    pace: {
      rate: 100,
      spacingMs: HOUR_MS,
      leadMs: 0,
      aheadMs: 100 * HOUR_MS,
      graceMs: 0,
      reports: {},
      ...pace,
    },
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
  const starts = claims.map(({ first }) => first.atMs).sort((a, b) => a - b);
  expect(starts.map((atMs) => Math.round(atMs - starts[0]))).toEqual(
    claims.map((_, index) => index * 2 * HOUR_MS),
  );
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

test.each([
  ['unreported', undefined, 500],
  ['reported late', 300, 300],
  ['reported on time', 0, 0],
])('a start that is %s puts back the one a second after it', async (_, lateMs, putBackMs) => {
  const q = await setUpQueue();
  await q.queueMany(6);
  const pace = { rate: 3, graceMs: 500 };
  const { first } = await claim(q, pace);
  const reports = lateMs === undefined ? {} : { [first.number]: first.atMs + lateMs };
  // As when the first report's answer is lost.
  for (const _ of [1, 2]) await claim(q, { ...pace, limit: 0, reports });

  const behind = await claim(q, { rate: 3, limit: 2 });
  expect(behind.first.atMs - first.atMs).toBeCloseTo(HOUR_MS, 1);
  const next = await claim(q, { rate: 3 });
  expect(next.first.atMs - first.atMs).toBeCloseTo(3 * HOUR_MS + putBackMs, 1);
});

test('a claim stops short of the start that a late one puts back', async () => {
  const q = await setUpQueue();
  await q.queueMany(9);
  await claim(q, { rate: 3, graceMs: 500 });
  expect((await claim(q, { rate: 3, limit: 9 })).jobIds).toHaveLength(2);
  expect((await claim(q, { rate: 3, limit: 9 })).jobIds).toHaveLength(3);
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
