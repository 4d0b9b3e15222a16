import { startSesEndpoint } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { recordFeedback } from './feedback.ts';

const WITH_EVENTS = { sesTopicArn: 'arn:aws:sns:ap-south-1:123456789012:dawat' };

test('with SES events on, a mail that may have left waits two minutes for one', async () => {
  const q = await setUpQueue();
  const cutOff = await q.queue();
  const lapsed = await q.queue({ status: 'sending', lease_until: new Date(0) });
  q.start(await startSesEndpoint({ send: () => 'drop' }), WITH_EVENTS);
  const run_at = new Date(q.clock.now().getTime() + 120_000);
  for (const job of [cutOff, lapsed]) {
    expect(await q.reaches(job, { status: 'queued', unknown_outcomes: 1 })).toMatchObject({
      run_at,
    });
  }
});

test("a bounce that beats the sender's own outcome stands", async () => {
  const q = await setUpQueue();
  const job = await q.queue();
  const bounce = {
    jobId: job.id,
    providerMessageId: 'm',
    address: job.guest.email,
    fate: 'hard_bounce',
  };
  const ses = await startSesEndpoint({
    async send() {
      await q.db.transaction().execute((db) => recordFeedback(db, bounce, q.clock.now()));
    },
  });
  const sender = q.start(ses, WITH_EVENTS);
  await ses.received(1);
  await sender.stop();
  expect(await q.read(job)).toMatchObject({ status: 'bounced', attempts: 1 });
});
