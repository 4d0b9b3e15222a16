import { setTimeout as sleep } from 'node:timers/promises';
import { connect } from '@dawat/db';
import { busiestSecond, startSmtpServer, startWitness } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { pauseSender } from '../queue/pause.ts';
import { setUpQueue, until } from '../testing/queue.ts';

/** An SMTP server that keeps every mail on the wire until `release`. */
async function startHoldingServer() {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const held = [];
  const smtp = await startSmtpServer({ data: (mail) => held.push(mail) && released });
  return { ...smtp, held, release };
}

test('three senders with different clocks mail everyone once, within one rate', async () => {
  const q = await setUpQueue();
  const witness = startWitness(() => {});
  onTestFinished(witness.close);
  const jobs = await q.queueMany(90);
  for (const minutes of [0, 7, 90]) {
    const clock = { now: () => new Date(q.clock.now().getTime() + minutes * 60_000) };
    const transport = { kind: 'smtp', url: await witness.urlFor(minutes) };
    q.start({ transport }, { ratePerSecond: 30 }, { clock });
  }

  for (const job of jobs) await q.reaches(job, { status: 'sent', attempts: 1 });
  expect(witness.attempts.map(({ to }) => to).sort()).toEqual(
    jobs.map(({ guest }) => guest.email).sort(),
  );
  expect(busiestSecond(witness.attempts)).toBeLessThanOrEqual(30);
});

test('stopping finishes the mails on the wire, and leaves the rest unclaimed', async () => {
  const q = await setUpQueue();
  const smtp = await startHoldingServer();
  await q.queueMany(5);
  const sender = q.start(smtp, { concurrency: 2 });
  await until(() => smtp.held.length === 2);

  const stopped = sender.stop();
  smtp.release();
  await stopped;
  const jobs = await q.db.selectFrom('message_job').select('status').orderBy('status').execute();
  expect(jobs.map(({ status }) => status)).toEqual(['queued', 'queued', 'queued', 'sent', 'sent']);
});

test('a slow mail keeps its lease', async () => {
  const q = await setUpQueue();
  const smtp = await startHoldingServer();
  const job = await q.queue();
  q.start(smtp);
  await until(() => smtp.held.length === 1);
  const { lease_until } = await q.read(job);
  await until(async () => (await q.read(job)).lease_until > lease_until);
  smtp.release();
  await q.reaches(job, { status: 'sent', unknown_outcomes: 0 });
});

test('an outcome is written once the database is back, and sending goes on', async () => {
  const q = await setUpQueue();
  const smtp = await startHoldingServer();
  const job = await q.queue();
  q.start(smtp);
  await until(() => smtp.held.length === 1);

  const cluster = connect(q.url.replace(/\w+$/, 'postgres'));
  onTestFinished(() => cluster.destroy());
  const name = new URL(q.url).pathname.slice(1);
  const allow = (isOpen) =>
    sql`alter database ${sql.id(name)} allow_connections ${sql.lit(isOpen)}`.execute(cluster);
  await allow(false);
  await sql`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ${name}`.execute(
    cluster,
  );
  smtp.release();
  await until(() => q.logged.join().includes('cannot record an outcome'));
  await allow(true);

  await q.reaches(job, { status: 'sent', attempts: 1, unknown_outcomes: 0 });
  await q.reaches(await q.queue(), { status: 'sent' });
  expect(smtp.mails).toHaveLength(2);
});

test('mail still leaves when every answer of the database takes 700 ms', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const job = await q.queue();
  const db = q.db.withPlugin({
    transformQuery: ({ node }) => node,
    transformResult: ({ result }) => sleep(700, result),
  });
  q.start(smtp, {}, { db });
  await q.reaches(job, { status: 'sent', attempts: 1, unknown_outcomes: 0 });
});

test('a pause holds real mail but not rehearsals, and ends by itself', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer({ from: () => '550 5.4.5 Daily limit' });
  const first = await q.queue();
  q.start(smtp);
  await q.reaches(first, { reason: 'sender_paused' });

  smtp.script.from = undefined;
  const second = await q.queue();
  await q.reaches(await q.queue({ rehearsal: true }), { status: 'sent' });
  expect(await q.read(second)).toMatchObject({ status: 'queued' });

  await q.advanceSeconds(5 * 60);
  for (const job of [first, second]) await q.reaches(job, { status: 'sent', attempts: 1 });
  expect(await q.senderRow()).toMatchObject({ pause_reason: null, paused_until: null });
});

test('an urgent mail that pauses the sender every time does not hold up the rest for ever', async () => {
  const q = await setUpQueue();
  const cursed = await q.queue({ priority: 10 });
  const next = await q.queue({ priority: 50 });
  let pauses = 0;
  const smtp = await startSmtpServer({
    to: (address) => (address === cursed.guest.email && ++pauses ? '550 Daily quota' : undefined),
  });
  const sender = q.start(smtp, { concurrency: 1 });
  for (const count of [1, 2]) {
    await until(() => pauses === count);
    await q.reaches(cursed, { status: 'queued', reason: 'sender_paused' });
    await q.advanceSeconds(5 * 60);
  }
  await q.reaches(next, { status: 'sent' });

  await sender.stop();
  q.start(await startSmtpServer());
  await q.reaches(cursed, { status: 'sent', attempts: 1 });
});

test("mail goes on after the database's clock is set back", async () => {
  const q = await setUpQueue();
  // The sender's connections find this clock before PostgreSQL's own.
  const setClock = (offset) =>
    sql`create or replace function public.clock_timestamp() returns timestamptz
      return pg_catalog.clock_timestamp() + ${sql.lit(offset)}::interval`.execute(q.db);
  await setClock('1 hour');
  const name = new URL(q.url).pathname.slice(1);
  await sql`alter database ${sql.id(name)} set search_path = public, pg_catalog`.execute(q.db);
  const first = await q.queue();
  q.start(await startSmtpServer());
  await q.reaches(first, { status: 'sent' });
  expect((await q.senderRow()).next_start_at > new Date(Date.now() + 3_000_000)).toBe(true);

  await setClock('0');
  await q.reaches(await q.queue(), { status: 'sent' });
});

test('a job that cannot be loaded spends none of the daily cap', async () => {
  const q = await setUpQueue();
  const job = await q.queue();
  await sql`alter table unsubscribe_token rename to out_of_order`.execute(q.db);
  const sender = q.start(await startSmtpServer());
  await until(() => q.logged.join().includes('cannot claim mail'));
  await sender.stop();
  expect(await q.read(job)).toMatchObject({ status: 'queued', attempts: 0 });
  expect(await q.db.selectFrom('daily_mail').selectAll().execute()).toEqual([]);
});

test('a restart tries again at once, since its settings may be mended', async () => {
  const q = await setUpQueue();
  await pauseSender(q.db, 'credentials', q.clock.now());
  const job = await q.queue();
  q.start(await startSmtpServer());
  await q.reaches(job, { status: 'sent' });
});
