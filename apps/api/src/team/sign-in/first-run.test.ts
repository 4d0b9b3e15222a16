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
  expect((await anyone.get('/api/setup')).body).toEqual({ has_owner: false });
});
