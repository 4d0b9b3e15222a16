import { startSesEndpoint, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startWorker } from '../testing/dawat.ts';
import { startApi, until } from '../testing/sending.ts';

test('the API is killed with mail on the wire, and a worker mails every pending guest', async () => {
  const onTheWire = [];
  const smtp = await startSmtpServer({ to: (to) => onTheWire.push(to) && new Promise(() => {}) });
  const server = await startApi(smtp.env, 30);
  await server.record();
  await until(() => onTheWire.length === 4);
  await server.kill('SIGKILL');

  smtp.script.to = undefined;
  await startWorker(server.settings);
  const jobs = await server.finishedJobs();
  expect(jobs.filter(({ status }) => status === 'sent')).toHaveLength(30);
  expect(jobs.filter(({ unknown_outcomes }) => unknown_outcomes > 0)).toHaveLength(4);
  expect(smtp.mails).toHaveLength(30);
  for (const { email, invitation_url } of server.guests) {
    expect(smtp.mails.find(({ to }) => to === email).text).toContain(invitation_url);
  }
});

test('an opt-out between recording and sending is honoured', async () => {
  const smtp = await startSmtpServer();
  const server = await startApi(smtp.env, 2);
  await server.record();
  await server.finishedJobs();
  const [leaver, stayer] = smtp.mails;

  await server.holdMail();
  expect(await server.record()).toMatchObject({ queued: 2 });
  const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
  await fetch(leaver.header('list-unsubscribe').slice(1, -1), { method: 'POST', body });
  await startWorker(server.settings);

  const jobs = await server.finishedJobs();
  expect(jobs.filter(({ status }) => status !== 'sent')).toMatchObject([{ reason: 'opted_out' }]);
  expect(smtp.mails.slice(2)).toMatchObject([{ to: stayer.to }]);
});

test('the quiet-hours override holds on a worker, which sends through SES', async () => {
  const hoursFromNow = (hours) =>
    new Date(Date.now() + hours * 3_600_000).toISOString().slice(11, 16);
  const ses = await startSesEndpoint();
  const server = await startApi(ses.env, 3, {
    time_zone: 'UTC',
    quiet_hours_start: hoursFromNow(-2),
    quiet_hours_end: hoursFromNow(2),
  });
  await expect(server.record()).rejects.toThrow(/quiet/);
  // The API's own sender has started once it has asked SES for its rate.
  await until(() => ses.stats.accountRequests > 0);
  await server.holdMail();
  await server.record({ override_quiet_hours: true });
  await server.kill();
  expect(ses.mails).toEqual([]);

  await startWorker(server.settings);
  expect(await ses.received(3)).toHaveLength(3);
});

test('no token, address, name or text reaches the log, even when the server quotes them', async () => {
  const smtp = await startSmtpServer({
    to: (to) => (to.startsWith('rumi0') ? `550 5.1.1 No mailbox ${to}` : undefined),
    data: ({ to, text }) => (to.startsWith('rumi1') ? `554 ${text.split('\n')[0]}` : undefined),
  });
  const server = await startApi(smtp.env, 3);
  await server.record();
  await server.finishedJobs();
  expect(await server.kill('SIGTERM')).toBe(0);

  const log = server.output();
  expect(log).toMatch(/hard_bounce/);
  expect(log).toMatch(/message_refused/);
  expect(log).not.toMatch(/rumi|do come|Our Walima/i);
  for (const table of ['link', 'unsubscribe_token']) {
    const rows = await server.db.selectFrom(table).select('token').execute();
    expect(rows.map(({ token }) => log.includes(token))).toEqual([false, false, false]);
  }
});
