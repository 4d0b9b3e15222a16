import { startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startDawat } from '../testing/dawat.ts';
import { startApi, until } from '../testing/sending.ts';

const signingIn = ({ env }) => ({ ...env, SMTP_URL: env.SMTP_URL.replace('//', '//us:secret@') });

test.each([
  ['data', '554 5.2.0 In words that no list has', 'refusing'],
  ['auth', '454 4.7.0 Too many login attempts, please try again later', 'sign_in_deferred'],
  ['connect', 'drop', 'outage'],
])('at %s, "%s" fails none of 60 mails, and "Try now" sends them', async (step, reply, reason) => {
  let tries = 0;
  const smtp = await startSmtpServer({ [step]: () => ++tries && reply });
  const server = await startApi(signingIn(smtp), 60);
  const { batch_id } = await server.record();
  const progress = () => server.api.get(`/api/admin/send-batches/${batch_id}`);

  const { counts } = await until(async () => {
    const batch = await progress();
    return (batch.done || (batch.wait && batch.counts.queued === 60)) && batch;
  });
  expect(counts).toMatchObject({ queued: 60, failed: 0 });
  expect(await server.api.get('/api/admin/sender')).toMatchObject({
    pause: { reason },
    can_resume: true,
  });
  expect(tries).toBeLessThan(15);

  smtp.script[step] = undefined;
  await server.api.delete('/api/admin/sender/pause');
  await server.finishedJobs();
  expect(new Set(smtp.mails.map(({ to }) => to)).size).toBe(60);
  expect(smtp.mails).toHaveLength(60);
});

test('two recipients who cannot be relayed to, and a full mailbox, fail alone', async () => {
  const replies = {
    'rumi3@example.com': '554 5.7.1 Relay access denied',
    'rumi4@example.com': '554 5.7.1 Relay access denied',
    'rumi5@example.com': '552 5.2.2 The email account is over quota',
  };
  const smtp = await startSmtpServer({ to: (to) => replies[to] });
  const server = await startApi(smtp.env, 30);
  const { batch_id } = await server.record();
  const { problems } = await until(async () => {
    const batch = await server.api.get(`/api/admin/send-batches/${batch_id}`);
    return (batch.done || batch.wait) && batch;
  });
  expect(problems.map(({ name, reason }) => [name, reason])).toEqual([
    ['Rumi 3', 'recipient_refused'],
    ['Rumi 4', 'recipient_refused'],
    ['Rumi 5', 'mailbox_full'],
  ]);
  expect(smtp.mails).toHaveLength(27);
});

test('mail that waits through a change of PUBLIC_URL leaves with the new one, and the owner is told of the rest', async () => {
  const smtp = await startSmtpServer();
  const before = await startApi({ ...smtp.env, PUBLIC_URL: 'http://old.example' }, 5);
  const ids = before.guests.map(({ id }) => id);
  await before.record({ guest_ids: ids.slice(0, 2) });
  await before.finishedJobs();
  await before.holdMail();
  await before.record({ guest_ids: ids.slice(2) });
  await before.kill('SIGTERM');

  await startDawat({ ...before.settings, PUBLIC_URL: 'http://new.example' });
  await before.finishedJobs();
  const later = smtp.mails.slice(2).map(({ text, html }) => text + html);
  expect(later.map((mail) => mail.includes('http://new.example/i/'))).toEqual([true, true, true]);
  expect(later.join()).not.toContain('old.example');
  expect((await before.api.get('/api/admin/sender')).old_links).toMatchObject({
    addresses: ['http://old.example'],
    guests: 2,
  });
});
