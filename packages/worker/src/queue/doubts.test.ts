import { createGuest, startSesEndpoint, startSmtpServer } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { enqueue, PRIORITY } from '../enqueue.ts';
import { setUpQueue, until } from '../testing/queue.ts';
import { endPauseEarly } from './pause.ts';
import { MOST_ATTEMPTS } from './retries.ts';

const BATCH = { priority: PRIORITY.batch };
const RELAY_DENIED = '554 5.7.1 Relay access denied';

const withSignIn = ({ url }) => ({
  transport: { kind: 'smtp', url: url.replace('//', '//user:secret@') },
});

async function setUp() {
  const q = await setUpQueue();
  const jobs = () => q.db.selectFrom('message_job').selectAll().execute();
  const count = async (status) => (await jobs()).filter((job) => job.status === status).length;
  /** The sender's row, once a pause holds and nothing is on the wire. */
  const paused = () =>
    until(async () => {
      const sender = await q.senderRow();
      return sender.paused_until > q.clock.now() && (await count('sending')) === 0 && sender;
    });
  return {
    ...q,
    count,
    paused,
    async outlastPause() {
      q.clock.set((await paused()).paused_until);
      await q.advanceSeconds(0);
    },
    /** Lets each pause run out, until every job has ended. */
    finished: () =>
      until(async () => {
        const { paused_until } = await q.senderRow();
        if (paused_until > q.clock.now()) q.clock.set(paused_until);
        await q.advanceSeconds(0);
        const rows = await jobs();
        return rows.every(({ finished_at }) => finished_at) && rows;
      }),
  };
}

test.each([
  ['to', '550 5.4.6 Unusual sending activity detected', 'refusing'],
  ['to', RELAY_DENIED, 'refusing'],
  ['data', '554 5.2.2 mailbox full; STOREDRV.Submission.Exception', 'refusing'],
  ['data', '554 Message rejected: Email address is not verified.', 'refusing'],
  ['data', '451 4.3.0 Temporary system problem', 'outage'],
  ['to', 'drop', 'outage'],
])('at %s, "%s" for everyone pauses, and then everyone is mailed', async (step, reply, reason) => {
  const q = await setUp();
  let tries = 0;
  const smtp = await startSmtpServer({ [step]: () => ++tries && reply });
  await q.queueMany(20, BATCH);
  q.start(smtp);

  expect(await q.paused()).toMatchObject({ pause_reason: reason });
  await until(async () => (await q.count('queued')) === 20);
  expect(tries).toBeLessThan(10);

  smtp.script[step] = undefined;
  await q.advanceSeconds(60);
  await q.finished();
  expect(await q.count('sent')).toBe(20);
  expect(new Set(smtp.mails.map(({ to }) => to)).size).toBe(smtp.mails.length);
  expect(await q.senderRow()).toMatchObject({ pause_reason: null });
});

test("SES's refusal of everyone pauses, and names the sandbox when that is the cause", async () => {
  const q = await setUp();
  const refusal = { type: 'MessageRejected', message: 'Something new' };
  const ses = await startSesEndpoint({ send: () => refusal });
  await q.queueMany(8, BATCH);
  q.start(ses);
  expect(await q.paused()).toMatchObject({ pause_reason: 'refusing' });
  refusal.message = 'Email address is not verified. Failed the check: guest@example.com';
  await q.outlastPause();
  expect(await q.paused()).toMatchObject({ pause_reason: 'sandbox' });
  expect(await q.count('queued')).toBe(8);
});

test('whichever recipients are refused, they alone fail, once other mail shows the account works', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.boolean(), { minLength: 4, maxLength: 12 }), async (areBad) => {
      const q = await setUp();
      const smtp = await startSmtpServer({ to: (to) => to.startsWith('bad') && RELAY_DENIED });
      const queue = (email, place) =>
        q.queue({ ...BATCH, guest: { email }, run_at: new Date(q.clock.now() - 1000 + place) });
      for (const [place, isBad] of areBad.entries())
        await queue(`${isBad ? 'bad' : 'good'}${place}@example.com`, place);
      const sender = q.start(smtp, { concurrency: 1 });

      // Bad addresses with no mail behind them look like the account, until a confirmation goes.
      let extra = 0;
      await until(async () => {
        if ((await q.count('queued')) + (await q.count('sending')) === 0) return true;
        const { paused_until } = await q.senderRow();
        if (!(paused_until > q.clock.now())) return false;
        await queue(`good-later${extra++}@example.com`, -86_400_000);
        await q.outlastPause();
      });
      await sender.stop();
      expect(await q.count('failed')).toBe(areBad.filter(Boolean).length);
      expect(smtp.mails).toHaveLength(areBad.filter((isBad) => !isBad).length + extra);
    }),
    { seed: 12, numRuns: 6, examples: [[[true, true, true, true, true, true, true, false]]] },
  );
});

test('urgent mail to bad addresses cannot keep a batch paused', async () => {
  const q = await setUp();
  const smtp = await startSmtpServer({ to: (to) => to.startsWith('bad') && '550 Unknown user' });
  await q.queueMany(5, BATCH);
  q.clock.advanceSeconds(1);
  for (const n of [1, 2, 3]) await q.queue({ guest: { email: `bad${n}@example.com` } });
  q.start(smtp, { concurrency: 1 });
  await q.finished();
  expect([await q.count('sent'), await q.count('failed')]).toEqual([5, 3]);
});

test('new mail goes at once past a pause that three bad addresses caused', async () => {
  const q = await setUp();
  const smtp = await startSmtpServer({ to: (to) => to.startsWith('bad') && RELAY_DENIED });
  for (const n of [1, 2, 3]) await q.queue({ guest: { email: `bad${n}@example.com` } });
  q.start(smtp, { concurrency: 1 });
  await q.outlastPause();
  await q.paused();

  q.clock.advanceSeconds(1);
  const guest = await createGuest(q.db, q.event);
  const send = { ...BATCH, kind: 'invitation', rehearsal: false };
  const job = {
    idempotencyKey: 'new',
    locale: 'en',
    ...{ eventId: q.event.id, guestIds: [guest.id], token: guest.invitation.token },
    subject: 'Walima',
    body: 'Do come',
  };
  const [id] = await enqueue(q.db, { ...send, overrideQuietHours: true }, [job], q.clock.now());
  await q.reaches({ id }, { status: 'sent' });
  await until(async () => (await q.count('failed')) === 3);
});

test('sending again to addresses that were refused before fails them, and pauses nothing', async () => {
  const q = await setUp();
  const smtp = await startSmtpServer({ to: (to) => to.startsWith('bad') && RELAY_DENIED });
  const bad = [1, 2, 3, 4].map((n) => ({ guest: { email: `bad${n}@example.com` } }));
  q.start(smtp);
  for (const fields of bad) {
    await q.reaches(await q.queue(fields), { status: 'failed', reason: 'recipient_refused' });
    await q.reaches(await q.queue(), { status: 'sent' });
  }
  for (const fields of bad) await q.reaches(await q.queue(fields), { status: 'failed' });
  expect(await q.senderRow()).toMatchObject({ pause_reason: null });
});

test('a failed mail that the host has sent anew is not given back as well', async () => {
  const q = await setUp();
  const smtp = await startSmtpServer({ data: () => '554 No' });
  q.start(smtp);
  const first = await q.queue();
  await q.reaches(first, { status: 'failed' });
  q.clock.advanceSeconds(60);
  await q.queue({ to: first.guest });
  await q.queueMany(2);
  await q.paused();
  smtp.script.data = undefined;
  await q.finished();
  expect(smtp.mails.filter(({ to }) => to === first.guest.email)).toHaveLength(1);
  expect(smtp.mails).toHaveLength(3);
});

test('deferred sign-ins are tried one at a time, five minutes apart', async () => {
  const q = await setUp();
  let signIns = 0;
  const smtp = await startSmtpServer({ auth: () => ++signIns && '454 4.7.0 Too many logins' });
  await q.queueMany(20, BATCH);
  q.start(withSignIn(smtp));
  const { pause_reason, paused_until } = await q.paused();
  expect([pause_reason, paused_until - q.clock.now()]).toEqual(['sign_in_deferred', 300_000]);
  const before = signIns;
  expect(before).toBeLessThan(9);
  for (const _ of [1, 2]) await q.outlastPause();
  await q.paused();
  expect(signIns).toBe(before + 2);
});

test('a long outage fails nothing, and its tries grow further apart', async () => {
  const q = await setUp();
  const smtp = await startSmtpServer({ connect: () => '421 Down for maintenance' });
  const job = await q.queue({ attempts: MOST_ATTEMPTS - 1 });
  q.start(smtp);
  const waits = [];
  while (waits.length < 9) {
    waits.push(((await q.paused()).paused_until - q.clock.now()) / 1000);
    await q.outlastPause();
  }
  expect(waits).toEqual([5, 5, 10, 20, 40, 80, 160, 300, 300]);
  await q.paused();
  smtp.script.connect = undefined;
  await endPauseEarly(q.db, q.clock.now());
  await q.reaches(job, { status: 'sent' });
});

test('a lone deferred mail is given up only once the service has taken another', async () => {
  const q = await setUp();
  const job = await q.queue({ attempts: MOST_ATTEMPTS - 2 });
  q.start(await startSmtpServer({ to: (to) => to === job.guest.email && '451 Try later' }));
  for (const attempts of [MOST_ATTEMPTS - 1, MOST_ATTEMPTS, MOST_ATTEMPTS + 1]) {
    if (attempts >= MOST_ATTEMPTS) await q.advanceSeconds(3600);
    await q.reaches(job, { status: 'queued', attempts });
  }
  await q.reaches(await q.queue(), { status: 'sent' });
  await q.advanceSeconds(3600);
  await q.reaches(job, { status: 'failed', reason: 'gave_up' });
});

test('a rehearsed mail does not end a pause', async () => {
  const q = await setUp();
  await q.queue();
  q.start(await startSmtpServer({ connect: () => 'drop' }));
  await q.paused();
  await q.reaches(await q.queue({ rehearsal: true }), { status: 'sent' });
  expect(await q.senderRow()).toMatchObject({ pause_reason: 'outage' });
});
