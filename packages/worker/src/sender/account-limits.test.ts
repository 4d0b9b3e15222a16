import { startSesEndpoint, startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { PRIORITY } from '../enqueue.ts';
import { endPauseEarly, pauseForOwner, pauseSender } from '../queue/pause.ts';
import { claimWithoutRate, setUpQueue, until } from '../testing/queue.ts';
import { rehearsalSchedule, schemaGuard } from './schedule.ts';

const BATCH = { priority: PRIORITY.batch };
const DAY_SECONDS = 24 * 60 * 60;

const claim = (q, dailyCap) => claimWithoutRate(q, { limit: 4, dailyCap });

test('simultaneous claims keep to the cap, and leave a tenth for awaited mail', async () => {
  const q = await setUpQueue();
  const rush = async () =>
    (await Promise.all(Array.from({ length: 8 }, () => claim(q, 20)))).flat();
  await q.queueMany(30, BATCH);
  expect(await rush()).toHaveLength(18);
  await q.queueMany(3, { priority: PRIORITY.awaited });
  expect(await rush()).toHaveLength(2);

  await q.db.deleteFrom('message_job').where('status', '=', 'sending').execute();
  q.clock.advanceSeconds(DAY_SECONDS - 1);
  expect(await rush()).toHaveLength(0);
  q.clock.advanceSeconds(61);
  expect(await rush()).toHaveLength(13);
});

test("SES's lower quota spreads a batch over days", async () => {
  const q = await setUpQueue();
  const ses = await startSesEndpoint({ account: { SendQuota: { Max24HourSend: 3 } } });
  await q.queueMany(5, BATCH);
  q.start(ses, { dailyCap: 100 });
  await ses.received(3);
  expect(await claim(q, 3)).toEqual([]);
  expect(await q.senderRow()).toMatchObject({ starts: 3, provider_daily_cap: 3 });
  await q.advanceSeconds(DAY_SECONDS + 60);
  await ses.received(5);
});

test('a quota reply pauses a batch, bounces nobody and spends no cap; it finishes later', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer({ to: () => '550 5.4.5 Daily user sending limit exceeded' });
  const jobs = await q.queueMany(3, BATCH);
  q.start(smtp, { dailyCap: 3, concurrency: 1 });
  await until(async () => (await q.senderRow()).pause_reason === 'quota');
  smtp.script.to = undefined;
  await q.advanceSeconds(5 * 60);
  for (const job of jobs) await q.reaches(job, { status: 'sent', attempts: 1 });
  expect(await q.db.selectFrom('suppression').selectAll().execute()).toEqual([]);
});

test("the owner's pause outlasts other pauses, restarts and time", async () => {
  const q = await setUpQueue();
  await pauseForOwner(q.db);
  await pauseSender(q.db, 'quota', q.clock.now());
  await endPauseEarly(q.db, q.clock.now());
  q.clock.advanceSeconds(365 * DAY_SECONDS);
  await q.queue();
  expect(await claim(q)).toEqual([]);
});

const migrateAhead = (db) => sql`insert into kysely_migration values ('999_later', '')`.execute(db);

test('a sender under a newer schema says so, and claims nothing', async () => {
  const q = await setUpQueue();
  await migrateAhead(q.db);
  const jobs = [await q.queue(), await q.queue({ rehearsal: true })];
  const sender = q.start(await startSmtpServer());
  await until(() => q.logged.some((line) => line.includes('claiming no mail')));
  // Stopping waits for the claims that are under way, and for their mail.
  await sender.stop();
  for (const job of jobs) expect(await q.read(job)).toMatchObject({ status: 'queued' });
  expect((await q.senderRow()).starts).toBe(0);
});

test('claims stop when the schema becomes newer, and go on once it is rolled back', async () => {
  const q = await setUpQueue();
  const context = q.context(null);
  const claim = schemaGuard(context)(rehearsalSchedule(context));
  expect(await claim(1)).toMatchObject({ jobIds: [] });
  await migrateAhead(q.db);
  await until(async () => (await claim(1)) === null);
  const job = await q.queue({ rehearsal: true });
  expect(await claim(1)).toBeNull();

  await sql`delete from kysely_migration where name = '999_later'`.execute(q.db);
  expect(await until(() => claim(1))).toMatchObject({ jobIds: [job.id] });
});
