import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { MOST_ATTEMPTS } from '../queue/retries.ts';
import { setUpQueue } from '../testing/queue.ts';
import { smtpOptions } from './smtp.ts';

const paused = { status: 'queued', reason: 'sender_paused', attempts: 0 };
const waiting = (reason) => ({ status: 'queued', reason, attempts: 1, unknown_outcomes: 0 });
const failed = (reason) => ({ status: 'failed', reason, attempts: 1 });

test.each([
  ['connect', '421 Busy', paused, 'outage'],
  ['connect', 'drop', paused, 'outage'],
  ['connect', '554 Go away', paused, 'account_blocked'],
  ['auth', '535 Wrong password', paused, 'credentials'],
  ['auth', '454 4.7.0 Too many login attempts', paused, 'sign_in_deferred'],
  ['from', '553 Not your address', paused, 'sender_refused'],
  ['to', '451 Try later', waiting('deferred'), null],
  ['to', 'drop', waiting('unreachable'), null],
  ['to', '550 5.4.5 Limit reached', paused, 'quota'],
  ['to', '550 5.1.1 No such user <daily.limit@example.com>', failed('hard_bounce'), null],
  ['to', '554 5.7.1 <a@example.com>: Relay access denied', failed('recipient_refused'), null],
  ['to', '550 5.7.1 Refused by policy', failed('recipient_refused'), null],
  ['to', '552 5.2.2 Mailbox over quota', failed('mailbox_full'), null],
  ['data', '550 Daily user sending limit exceeded', paused, 'quota'],
  [
    'data',
    '554 5.2.0 STOREDRV.Submission.Exception:SubmissionQuotaExceededException',
    paused,
    'quota',
  ],
  [
    'data',
    '554 5.2.0 STOREDRV.Submission.Exception:OutboundSpamException',
    paused,
    'account_blocked',
  ],
  ['data', '554 Looks like spam', failed('message_refused'), null],
  ['data', 'drop', { ...waiting('interrupted'), unknown_outcomes: 1 }, null],
])('at %s, "%s" is told apart', async (step, reply, outcome, pause_reason) => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer({ [step]: () => reply });
  const job = await q.queue();
  q.start({ transport: { kind: 'smtp', url: smtp.url.replace('//', '//user:secret@') } });

  await q.reaches(job, outcome);
  expect(await q.senderRow()).toMatchObject({ pause_reason });
  const { exclusion } = await q.db.selectFrom('guest_exclusion').selectAll().executeTakeFirst();
  expect(exclusion).toBe(outcome.reason === 'hard_bounce' ? 'hard_bounce' : null);
  expect(q.logged.join()).not.toMatch(/@|secret/);
});

test('TLS against a plain port pauses the sender', async () => {
  const q = await setUpQueue();
  const { url } = await startSmtpServer();
  const job = await q.queue();
  q.start({ transport: { kind: 'smtp', url: url.replace('smtp:', 'smtps:') } });
  await q.reaches(job, paused);
  expect(await q.senderRow()).toMatchObject({ pause_reason: 'tls' });
});

test('a deferred mail is tried again within a minute, and fails only after many tries', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer({ to: () => '451 Try later' });
  const [fresh, worn] = [await q.queue(), await q.queue({ attempts: MOST_ATTEMPTS - 1 })];
  q.start(smtp);
  await q.reaches(worn, { status: 'failed', reason: 'gave_up' });
  const { run_at } = await q.reaches(fresh, waiting('deferred'));
  expect(run_at.getTime()).toBeGreaterThan(q.clock.now().getTime());

  smtp.script.to = undefined;
  await q.advanceSeconds(60);
  await q.reaches(fresh, { status: 'sent', reason: null, attempts: 2 });
});

test('a mail that may have left goes once more under the same id, and no more', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer({ data: () => 'drop' });
  const job = await q.queue();
  q.start(smtp);
  await q.reaches(job, { reason: 'interrupted' });
  await q.advanceSeconds(60);
  await q.reaches(job, { status: 'failed', reason: 'outcome_unknown', unknown_outcomes: 2 });
  const id = `<${job.id}@example.com>`;
  expect(smtp.mails.map((mail) => mail.parsed.messageId)).toEqual([id, id]);
});

test('connections are used again, and one that the server closed is replaced', async () => {
  const q = await setUpQueue();
  const smtp = await startSmtpServer();
  const jobs = await q.queueMany(10);
  q.start(smtp, { concurrency: 1 });
  for (const job of jobs) await q.reaches(job, { status: 'sent' });
  expect(smtp.stats.connections).toBe(1);

  smtp.dropConnections();
  await q.reaches(await q.queue(), { status: 'sent', attempts: 1 });
});

test('a password never crosses a network in the clear, and the URL cannot turn logging on', () => {
  expect(smtpOptions('smtp://a%40b:p%2F@mail.example.com:2525?logger=true')).toMatchObject({
    requireTLS: true,
    logger: false,
    auth: { user: 'a@b', pass: 'p/' },
  });
  expect(smtpOptions('smtp://mail.example.com').requireTLS).toBe(true);
  expect(smtpOptions('smtp://relay.example.com:25').requireTLS).toBe(false);
});
