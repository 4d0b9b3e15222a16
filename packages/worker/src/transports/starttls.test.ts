import { execFileSync } from 'node:child_process';
import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';

test('STARTTLS carries mail under a trusted certificate, and pauses under any other', async () => {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  const pem = execFileSync('openssl', request.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  const cert = pem.slice(pem.indexOf('-----BEGIN CERTIFICATE'));
  const smtp = await startSmtpServer({}, { certificate: { key: pem, cert } });
  const q = await setUpQueue();
  const job = await q.queue();

  const distrustful = q.start(smtp);
  await q.reaches(job, { reason: 'sender_paused' });
  expect(await q.senderRow()).toMatchObject({ pause_reason: 'tls' });
  await distrustful.stop();

  q.start({ transport: { kind: 'smtp', url: `${smtp.url}?tls.ca=${encodeURIComponent(cert)}` } });
  expect(await smtp.received(1)).toMatchObject([{ isSecure: true }]);
});
