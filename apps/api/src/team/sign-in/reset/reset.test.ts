import { startSmtpServer } from '@dawat/testing';
import { pauseForOwner } from '@dawat/worker';
import { sql } from 'kysely';
import { pino } from 'pino';
import { expect, test, vi } from 'vitest';
import { browser, refusedFields, startApp } from '../../../testing/app.ts';
import { createOwner } from '../first-run.ts';
import { mailResetLink } from './mail-link.ts';

const OWNER = { email: 'owner@example.com', password: 'the forgotten password' };
const NEW = 'the new password';

async function start() {
  const smtp = await startSmtpServer();
  const logged = [];
  const log = pino({ level: 'trace' }, { write: (line) => logged.push(line) });
  const mail = { transport: smtp.transport, from: 'wedding@example.com' };
  const started = await startApp({ withOwner: false, mail, log });
  const { app, anyone, context, db } = started;
  await createOwner(context, OWNER);
  const laptop = browser(app);
  await laptop.post('/api/session', OWNER);
  const ask = (email = OWNER.email, device = anyone) =>
    device.post('/api/password-reset', { email });
  return {
    ...started,
    smtp,
    logged,
    laptop,
    ask,
    /** What follows a request from a stranger, waited for. */
    mailTo: (email) => mailResetLink(context, { email, isFromKnownDevice: false }, log),
    async tokenFor(email, device) {
      const before = smtp.mails.length;
      await ask(email, device);
      return /\/admin\/new-password#(\w+)/.exec((await smtp.received(before + 1))[before].text)[1];
    },
    complete: (token, new_password = NEW, device = anyone) =>
      device.post('/api/password-reset/completion', { token, new_password }),
    async addCoHost(email) {
      const coHost = { role: 'co_host', email, password_hash: 'a hash' };
      return db.insertInto('admin_user').values(coHost).returning('id').executeTakeFirstOrThrow();
    },
  };
}

test('a link works once, ends the other sessions and links, and is audited', async () => {
  const { app, anyone, laptop, tokenFor, complete } = await start();
  const [token, later] = [await tokenFor(' Owner@Example.com'), await tokenFor()];
  const preview = await anyone.post('/api/password-reset/preview', { token });
  expect(preview.body).toEqual({ email: OWNER.email });
  expect(refusedFields(await complete(token, 'short'))).toEqual(['new_password']);
  expect((await laptop.get('/api/session')).status).toBe(200);

  const phone = browser(app);
  const both = await Promise.all([complete(token, NEW, phone), complete(token, NEW, phone)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 403]);
  expect((await complete(later)).body.code).toBe('reset_link_spent');
  expect((await laptop.get('/api/session')).status).toBe(401);
  expect((await phone.get('/api/admin/audit', { action: 'password' })).body.items).toMatchObject([
    { action: 'password.reset_by_mail', actor_email: OWNER.email, subject: { name: OWNER.email } },
  ]);
  expect((await anyone.post('/api/session', OWNER)).status).toBe(401);
  expect((await anyone.post('/api/session', { ...OWNER, password: NEW })).status).toBe(200);
});

test('the token is in no table and no log, and opens nothing else', async () => {
  const { db, anyone, logged, smtp, tokenFor } = await start();
  const token = await tokenFor();
  expect(smtp.mails[0].header('list-unsubscribe')).toBeUndefined();
  expect((await anyone.post('/api/join', { token })).status).toBe(403);
  const stored = {};
  for (const { name } of await db.introspection.getTables())
    stored[name] = (await sql`select t::text from ${sql.table(name)} as t`.execute(db)).rows;
  expect(stored.reset_link).toHaveLength(1);
  for (const spelling of [token, Buffer.from(token).toString('hex')])
    expect(JSON.stringify(stored) + logged.join()).not.toContain(spelling);
  await vi.waitUntil(async () => (await db.selectFrom('daily_mail').selectAll().execute()).length);
});

test('a link ends after 30 minutes, with a change of password, and with the access', async () => {
  const { clock, laptop, tokenFor, complete, addCoHost } = await start();
  const old = await tokenFor();
  clock.advanceSeconds(30 * 60);
  expect((await complete(old)).status).toBe(403);

  const token = await tokenFor();
  const change = { current_password: OWNER.password, new_password: NEW };
  await laptop.put('/api/account/password', change);
  expect((await complete(token)).status).toBe(403);

  const { id } = await addCoHost('cousin@example.com');
  const cousins = await tokenFor('cousin@example.com');
  await laptop.delete(`/api/admin/team/${id}/access`);
  expect((await complete(cousins)).status).toBe(403);
});

test('the reply is the same for any address, and does not wait for the mail', async () => {
  const { smtp, ask } = await start();
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  smtp.script.connect = () => held;
  const replies = [];
  for (const email of ['nobody@example.com', 'no\0address', OWNER.email]) {
    const { status, body, headers } = await ask(email);
    replies.push({ status, body, headers: { ...headers, date: '' } });
  }
  expect(replies).toEqual(Array(3).fill({ ...replies[0], status: 204 }));
  release();
  expect((await smtp.received(1)).map(({ to }) => to)).toEqual([OWNER.email]);
});

test('strangers can cause few mails, and cannot use up those of her own device', async () => {
  const { smtp, clock, laptop, ask, mailTo, tokenFor, addCoHost } = await start();
  const coHosts = ['a', 'b', 'c'].map((name) => `${name}@example.com`);
  for (const email of coHosts) await addCoHost(email);
  const countsByHour = [];
  for (let hour = 0; hour < 3; hour++) {
    for (const email of [...coHosts, OWNER.email])
      for (let again = 0; again < 3; again++) await mailTo(email);
    countsByHour.push(smtp.mails.length);
    clock.advanceSeconds(60 * 60);
  }
  expect(countsByHour).toEqual([8, 12, 12]);
  expect(smtp.mails.filter(({ to }) => to === OWNER.email)).toHaveLength(4);

  for (let again = 0; again < 10; again++) expect((await ask('x@example.com')).status).toBe(204);
  expect((await ask()).status).toBe(429);
  expect(await tokenFor(OWNER.email, laptop)).toBeTruthy();
});

test("a mail that is refused is logged without the address, and costs none of the day's", async () => {
  const { smtp, clock, logged, mailTo } = await start();
  smtp.script.to = (address) => `550 No ${address} here`;
  for (let hour = 0; hour < 5; hour++) {
    await mailTo(OWNER.email);
    clock.advanceSeconds(60 * 60);
  }
  expect(logged.join()).toContain('did not go');
  expect(logged.join()).not.toContain(OWNER.email);
  smtp.script.to = undefined;
  await mailTo(OWNER.email);
  expect(smtp.mails).toHaveLength(1);
});

test("the mail goes while guests' mail is paused", async () => {
  const { db, laptop, tokenFor } = await start();
  await pauseForOwner(db);
  expect((await laptop.get('/api/admin/sender')).body.pause).toBeTruthy();
  expect(await tokenFor()).toBeTruthy();
});

test('without a mail account, nothing is promised', async () => {
  const { anyone, owner } = await startApp();
  expect((await anyone.get('/api/password-reset')).body).toEqual({
    by_mail: false,
    command: 'node dist/dawat.js reset-password',
  });
  const { body } = await anyone.post('/api/password-reset', { email: owner.user.email });
  expect(body.code).toBe('no_mail_account');
});
