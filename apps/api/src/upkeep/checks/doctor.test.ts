import { startSesEndpoint, startSmtpServer } from '@dawat/testing';
import { pauseForOwner } from '@dawat/worker';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { runChecks } from './run-checks.ts';

async function startDoctor(options) {
  const app = await startApp(options);
  async function check(name) {
    const { body } = await app.owner.get('/api/admin/checks');
    expect(JSON.stringify(body)).not.toContain('hunter2');
    for (const { status, remedy } of body.items) expect(remedy === null).toBe(status === 'ok');
    const { status, finding, remedy } = body.items.find((item) => item.name === name);
    return `${status}: ${finding} ${remedy}`;
  }
  return { ...app, check };
}

test.each([
  ['http://localhost:3000', /^warning: .*only on the computer/],
  ['http://dawat.test', /^warning: .*unencrypted/],
  ['https://dawat.test', /^ok/],
])('the public address %s is judged', async (publicUrl, verdict) => {
  const { context } = await startApp({ publicUrl, withOwner: false });
  const { status, finding } = (await runChecks(context)).find(({ name }) => /address/.test(name));
  expect(`${status}: ${finding}`).toMatch(verdict);
});

test('a schema that is ahead or behind fails', async () => {
  const { db, check } = await startDoctor();
  expect(await check('Database')).toMatch(/^ok/);
  await sql`insert into kysely_migration values ('999_later', '2030')`.execute(db);
  expect(await check('Database')).toMatch(/^failure: .*999_later/);
  await sql`delete from kysely_migration where name >= '023'`.execute(db);
  expect(await check('Database')).toMatch(/^failure: .*"node dist\/dawat.js migrate"/);
});

test('a backup is missed, then fresh, then stale', async () => {
  const { db, clock, check } = await startDoctor();
  const backUp = (hoursAgo) =>
    db
      .insertInto('backup')
      .values({ taken_at: new Date(clock.now() - hoursAgo * 3_600_000) })
      .execute();
  expect(await check('Backup')).toMatch(/^warning: No backup/);
  await backUp(72);
  expect(await check('Backup')).toMatch(/^warning: .*3 days/);
  await backUp(-30 * 24);
  expect(await check('Backup')).toMatch(/^warning: .*3 days/);
  await backUp(5);
  expect(await check('Backup')).toMatch(/^ok: .*5 hours/);
});

test('a paused sender fails, with its reason', async () => {
  const { db, check } = await startDoctor();
  expect(await check('Sending')).toMatch(/^ok/);
  await pauseForOwner(db);
  expect(await check('Sending')).toMatch(/^failure: .*restored/);
});

test('the SMTP sign-in is tried, and no mail is begun', async () => {
  const seen = [];
  const smtp = await startSmtpServer({
    auth: ({ password }) => void seen.push(password),
    from: (address) => void seen.push(address),
  });
  const url = smtp.url.replace('//', '//us:hunter2@');
  const { check } = await startDoctor({ mail: { transport: { kind: 'smtp', url } } });
  expect(await check('Mail service')).toMatch(/^ok: .*accepts the sign-in/);
  expect(seen).toEqual(['hunter2']);

  smtp.script.auth = () => '535 hunter2 is wrong';
  expect(await check('Mail service')).toMatch(/^failure: .*could not sign in \(535\)/);
  smtp.script.connect = () => 'drop';
  expect(await check('Mail service')).toMatch(/^failure: .*did not answer/);
});

test('a silent mail server and a blocked database are given up on', async () => {
  const { transport } = await startSmtpServer({ connect: () => new Promise(() => {}) });
  const { db, context } = await startApp({ mail: { transport } });
  const checks = await db.transaction().execute(async (tx) => {
    await sql`lock table backup`.execute(tx);
    return runChecks(context, 200);
  });
  const failed = checks.filter(({ status }) => status === 'failure');
  expect(failed.map(({ name }) => name)).toEqual(['Database', 'Mail service']);
});

test('SES is asked for its sandbox, quota and standing, and sent nothing', async () => {
  const { transport, script, stats } = await startSesEndpoint();
  const { check } = await startDoctor({ mail: { transport } });
  for (const name of ['Mail service', 'SES sandbox', 'SES quota']) {
    expect(await check(name)).toMatch(/^ok/);
  }

  const SendQuota = { Max24HourSend: 200, SentLast24Hours: 12 };
  script.account = { ProductionAccessEnabled: false, SendingEnabled: false, SendQuota };
  expect(await check('SES sandbox')).toMatch(/^failure: .*production access/);
  expect(await check('SES quota')).toMatch(/^warning: 12 of 200/);
  expect(await check('Mail service')).toMatch(/^failure: .*sending off/);

  script.accountRefusal = { status: 403, type: 'AccessDeniedException' };
  expect(await check('Mail service')).toMatch(/^warning: .*ses:GetAccount/);
  script.accountRefusal = { status: 403, type: 'UnrecognizedClientException', message: 'hunter2' };
  expect(await check('Mail service')).toMatch(/^failure: .*could not sign in/);
  expect(stats.requests).toBe(0);
});
