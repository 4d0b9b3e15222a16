import { startSesEndpoint } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';

const notVerified = (identity) => ({
  type: 'MessageRejected',
  message: `Email address is not verified. The following identities failed the check in region AP-SOUTH-1: ${identity}`,
});
const tooMany = (message) => ({ status: 429, type: 'TooManyRequestsException', message });

test('a mail goes raw, tagged with its job, and with one sender and one recipient', async () => {
  const q = await setUpQueue();
  const ses = await startSesEndpoint();
  const name = 'মোঃ আব্দুল করিম (বড় মামা), সপরিবারে';
  const job = await q.queue({ guest: { name } });
  const transport = { ...ses.transport, configurationSet: 'dawat' };
  q.start({ transport }, { from: 'Mr. & Mrs. Rahman, Dhaka <wedding@example.com>' });

  await q.reaches(job, { status: 'sent', provider_message_id: 'ses-1' });
  const [{ request, parsed, text }] = ses.mails;
  expect(request).toMatchObject({
    ConfigurationSetName: 'dawat',
    Destination: { ToAddresses: [job.guest.email] },
    EmailTags: [{ Name: 'job_id', Value: job.id }],
  });
  expect(parsed.from.value).toMatchObject([{ name: 'Mr. & Mrs. Rahman, Dhaka' }]);
  expect(parsed.to.value).toEqual([{ name, address: job.guest.email }]);
  expect(text).toContain(job.link);
});

test.each([
  [tooMany('Maximum sending rate exceeded.'), 'queued', 'throttled', null],
  [tooMany('Daily message quota exceeded.'), 'queued', 'sender_paused', 'quota'],
  [{ type: 'SendingPausedException' }, 'queued', 'sender_paused', 'account_blocked'],
  [
    { type: 'MessageRejected', message: 'Sending paused for this account.' },
    'queued',
    'sender_paused',
    'account_blocked',
  ],
  [{ status: 503, type: 'ServiceUnavailable' }, 'queued', 'sender_paused', 'outage'],
  [{ status: 403, type: 'InvalidClientTokenId' }, 'queued', 'sender_paused', 'credentials'],
  [{ status: 404, type: 'NotFoundException' }, 'queued', 'sender_paused', 'configuration'],
  [notVerified('Us <wedding@example.com>'), 'queued', 'sender_paused', 'sender_refused'],
  [notVerified('not.wedding@example.com'), 'failed', 'recipient_not_verified', null],
  [{ type: 'BadRequestException' }, 'failed', 'message_refused', null],
  [{ status: 500, type: 'InternalFailure' }, 'queued', 'interrupted', null],
  ['drop', 'queued', 'interrupted', null],
])('%j leaves the job %s (%s) after one request', async (refusal, status, reason, pause_reason) => {
  const q = await setUpQueue();
  const ses = await startSesEndpoint({ send: () => refusal });
  const job = await q.queue();
  q.start(ses);

  await q.reaches(job, { status, reason });
  expect(await q.senderRow()).toMatchObject({ pause_reason });
  expect(ses.stats.requests).toBe(1);
  expect(q.logged.join()).not.toContain('@');
});

test("a sandbox is warned of, and the account's own rate is kept to", async () => {
  const q = await setUpQueue();
  const account = { ProductionAccessEnabled: false, SendQuota: { MaxSendRate: 1 } };
  const ses = await startSesEndpoint({ account });
  await q.queueMany(2);
  const begun = performance.now();
  q.start(ses);
  const [, second] = await ses.received(2);
  expect(Math.floor((second.startedAt - begun) / 1000)).toBeGreaterThanOrEqual(1);
  expect(q.logged.join()).toContain('sandbox');
});

test('a refused connection leaves a mail in no doubt, to be tried again', async () => {
  const q = await setUpQueue();
  const ses = await startSesEndpoint();
  await ses.close();
  const job = await q.queue();
  q.start(ses);
  await q.reaches(job, { status: 'queued', reason: 'sender_paused', unknown_outcomes: 0 });
});
