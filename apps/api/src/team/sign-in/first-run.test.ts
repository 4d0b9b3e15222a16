import { readSetupCode } from '@dawat/domain';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';
import { issueSetupLink } from './first-run.ts';

async function startUnowned() {
  const started = await startApp({ withOwner: false });
  const token = new URL(await issueSetupLink(started.context)).hash.slice(1);
  const account = { token, email: 'owner@example.com', password: 'a long enough password' };
  return {
    ...started,
    setUp: (changes) => started.anyone.post('/api/setup', { ...account, ...changes }),
  };
}

test('the set-up link makes one owner, however many use it at once', async () => {
  const { db, setUp } = await startUnowned();
  const tries = await Promise.all(
    ['a', 'b', 'c'].map((name) => setUp({ email: `${name}@example.com` })),
  );

  expect(tries.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
  expect(await db.selectFrom('admin_user').selectAll().execute()).toMatchObject([
    { role: 'owner', password_hash: expect.stringMatching(/^\$argon2id\$/) },
  ]);
});

test('a refused password does not spend the link', async () => {
  const { setUp } = await startUnowned();
  expect(refusedFields(await setUp({ password: 'short' }))).toEqual(['password']);
  expect((await setUp()).status).toBe(201);
});

test('a wrong or expired link makes no owner', async () => {
  const { anyone, clock, setUp } = await startUnowned();
  expect((await setUp({ token: 'guess' })).status).toBe(403);
  clock.advanceSeconds(25 * 3_600);
  expect((await setUp()).status).toBe(403);
  expect((await anyone.get('/api/setup')).body).toEqual({ has_owner: false, needs_code: false });
});

const CODE = "Nani's mango-tree 1987";

async function startWithCode() {
  const started = await startApp({ withOwner: false, setupCode: readSetupCode(CODE) });
  const post = (url, payload, remoteAddress) =>
    started.anyone.request({ method: 'POST', url, payload, remoteAddress });
  const account = { email: 'owner@example.com', password: 'a long enough password' };
  return {
    ...started,
    check: (token, from) => post('/api/setup/check', { token }, from),
    setUp: (token, from) => post('/api/setup', { token, ...account }, from),
  };
}

test('the set-up code claims the install as a phone types it, and is then worth nothing', async () => {
  const { anyone, context, check, setUp } = await startWithCode();
  expect((await anyone.get('/api/setup')).body).toEqual({ has_owner: false, needs_code: true });
  const earlierLink = new URL(await issueSetupLink(context)).hash.slice(1);
  for (const wrong of ['', "Nani's mango-tree 1988", earlierLink]) {
    expect((await setUp(wrong)).body.code).toBe('wrong_setup_code');
  }
  expect((await setUp('nani’s Mango tree 1987. ')).status).toBe(201);

  expect((await anyone.get('/api/setup')).body).toEqual({ has_owner: true, needs_code: false });
  const [right, wrong] = [await check(CODE), await check('some other long guess')];
  expect(right.status).toBe(403);
  expect(right.body).toEqual(wrong.body);
});

test('guesses at the code are throttled by network and in all, and right tries are free', async () => {
  const { clock, check, setUp } = await startWithCode();
  for (let n = 0; n < 12; n += 1) expect((await check(CODE)).status).toBe(204);
  for (let n = 0; n < 10; n += 1) expect((await check(`guess ${n}`)).status).toBe(403);
  expect((await setUp(CODE)).status).toBe(429);
  expect((await check(CODE, '192.0.2.200')).status).toBe(204);

  for (let n = 0; n < 290; n += 1) await check('guess', `192.0.2.${n % 29}`);
  expect((await check(CODE, '192.0.2.200')).status).toBe(429);
  clock.advanceSeconds(15 * 60);
  expect((await setUp(CODE)).status).toBe(201);
});
