import { createCertificate, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';

test('STARTTLS carries mail under a trusted certificate, and pauses under any other', async () => {
  const { key, cert } = createCertificate();
  const smtp = await startSmtpServer({}, { certificate: { key, cert } });
  const q = await setUpQueue();
  const job = await q.queue();

  const distrustful = q.start(smtp);
  await q.reaches(job, { reason: 'sender_paused' });
  expect(await q.senderRow()).toMatchObject({ pause_reason: 'tls' });
  await distrustful.stop();

  q.start({ transport: { kind: 'smtp', url: `${smtp.url}?tls.ca=${encodeURIComponent(cert)}` } });
  expect(await smtp.received(1)).toMatchObject([{ isSecure: true }]);
});
