import { MAIL_PRESETS } from '@dawat/domain';
import { readMail } from '@dawat/worker';
import { expect, test } from 'vitest';
import { keyOf, refusedFields, startApp } from '../../testing/app.ts';
import { ACCOUNT } from '../../testing/mail-account.ts';

// No sender runs here, and nothing is tested, so no provider is ever contacted.

const GMAIL = { provider: 'gmail', user: 'us@gmail.com', password: ' abcd efgh\u00a0ijkl mnop\n' };
const OTHER = {
  provider: 'smtp',
  host: 'mail.example.test',
  user: 'us@example.com',
  password: 'p',
};
const SES = { provider: 'ses', region: 'ap-south-1', user: 'AKIA', password: 'p', from: 'a@b.com' };

test('a preset brings its server, sender, rate and cap, and connecting it changes no mode', async () => {
  const { owner, context } = await startApp();
  expect((await owner.get(ACCOUNT)).body).toMatchObject({ provider: null, is_live: false });
  expect((await owner.put(ACCOUNT, GMAIL)).body).toMatchObject({
    ...{ host: 'smtp.gmail.com', port: 587, from: 'us@gmail.com' },
    ...{ rate_per_second: 1, daily_cap: 450, mode: 'rehearsal', is_live: false },
  });
  expect(await readMail(context)).toMatchObject({
    transport: { url: 'smtp://us%40gmail.com:abcdefghijklmnop@smtp.gmail.com:587' },
    holdsGuestMail: true,
  });
  const typedByHand = { ...OTHER, host: 'SMTP.gmail.com', port: 465 };
  expect((await owner.put(ACCOUNT, typedByHand)).body.daily_cap).toBe(MAIL_PRESETS.gmail.dailyCap);
  expect((await readMail(context)).transport.url).toMatch(/^smtps:/);
  expect((await owner.put(ACCOUNT, SES)).body).toMatchObject({ host: null, daily_cap: null });
});

test('the password is kept for the same user and server, and for no other', async () => {
  const { owner, context, db } = await startApp();
  await owner.put(ACCOUNT, OTHER);
  for (const change of [{ host: 'other.test' }, { port: 25 }, { user: 'them@example.com' }])
    expect(refusedFields(await owner.put(ACCOUNT, change))).toEqual(['password']);
  expect(refusedFields(await owner.put(ACCOUNT, { ...GMAIL, password: '' }))).toEqual(['password']);
  await owner.put(ACCOUNT, { from: 'Us <we@example.com>', daily_cap: 7, password: '' });
  expect(await readMail(context)).toMatchObject({
    transport: { url: 'smtp://us%40example.com:p@mail.example.test:587' },
    ...{ from: 'Us <we@example.com>', dailyCap: 7 },
  });

  // As a backup that someone edited would have it.
  await db.updateTable('mail_account').set({ host: 'other.test' }).execute();
  expect(await readMail(context)).toMatchObject({ transport: null, needsPassword: true });
});

test('without its key the password is asked for, and the rest is kept', async () => {
  const { owner, context } = await startApp();
  await owner.put(ACCOUNT, OTHER);
  context.mail.secretKey = keyOf('another');
  expect((await owner.get(ACCOUNT)).body).toMatchObject({ needs_password: true, host: OTHER.host });
  expect((await owner.put(ACCOUNT, { is_live: true })).body.code).toBe('needs_password');
  expect((await owner.post(`${ACCOUNT}/test`)).body.code).toBe('needs_password');
  expect((await owner.put(ACCOUNT, { password: 'p' })).body.needs_password).toBe(false);
});

test('each bad or missing field is named', async () => {
  const { owner } = await startApp();
  for (const [fields, body] of [
    [['provider'], { host: 'mail.example.test' }],
    [['user', 'from'], { provider: 'gmail' }],
    [['host', 'from'], { provider: 'smtp' }],
    [['from'], { ...GMAIL, provider: 'brevo' }],
    [['host'], { ...OTHER, host: 'mail.example.test?ignoreTLS=true' }],
    [['host'], { ...OTHER, host: '999.1.1.1' }],
    [['password'], { ...OTHER, password: 'a\ud800' }],
    [['from'], { ...OTHER, from: 'a@example.com, b@example.com' }],
    [['region'], { ...SES, region: 'Mumbai' }],
    [['endpoint'], { ...SES, endpoint: 'http://ses.example.test' }],
    [['clear_answers'], { clear_answers: [] }],
  ]) {
    expect(refusedFields(await owner.put(ACCOUNT, body))).toEqual(fields);
  }
});

test("the environment's account wins, is live, and is shown as fixed without its secret", async () => {
  const { owner, context } = await startApp();
  await owner.put(ACCOUNT, OTHER);
  const transport = { kind: 'smtp', url: 'smtps://us:hunter2@SMTP.gmail.com:465' };
  Object.assign(context.mail, { transport, from: 'us@gmail.com', ratePerSecond: 3 });
  const { body } = await owner.get(ACCOUNT);
  expect(body).toMatchObject({
    ...{ port: 465, is_live: true, rate_per_second: 3, daily_cap: 450 },
    fixed_by: { account: 'SMTP_URL', is_live: 'SMTP_URL', rate_per_second: 'SEND_RATE' },
  });
  expect(JSON.stringify(body)).not.toContain('hunter2');
  for (const refused of [
    await owner.put(ACCOUNT, OTHER),
    await owner.put(ACCOUNT, { is_live: false }),
    await owner.delete(ACCOUNT),
  ]) {
    expect(refused.body.code).toBe('fixed_by_environment');
  }

  Object.assign(context.mail, { isDryRun: true, dailyCap: 1800 });
  expect((await owner.get(ACCOUNT)).body).toMatchObject({ is_live: false, daily_cap: 1800 });
  expect((await owner.put(ACCOUNT, { is_live: true })).body.detail).toContain('DRY_RUN');
  expect((await owner.post(`${ACCOUNT}/test`)).status).toBe(409);
});
