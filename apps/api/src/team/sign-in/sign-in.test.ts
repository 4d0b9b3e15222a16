import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { caller, startApp } from '../../testing/app.ts';
import { createOwner } from './first-run.ts';

const OWNER = { email: 'owner@example.com', password: 'a long enough password' };

async function startWithOwner(options) {
  const started = await startApp({ withOwner: false, ...options });
  await createOwner(started.context, OWNER);
  return {
    ...started,
    signIn: (changes) => started.anyone.post('/api/session', { ...OWNER, ...changes }),
  };
}

test('a session lasts until it is ended or expires, and only its hash is stored', async () => {
  const { app, db, clock, signIn } = await startWithOwner();
  const open = async () => {
    const { headers } = await signIn({ email: ' Owner@Example.com' });
    const [cookie] = headers['set-cookie'].split(';');
    return { ...caller(app, { cookie }), token: cookie.split('=')[1] };
  };
  const [laptop, phone] = [await open(), await open()];
  const stored = await db.selectFrom('session').select('token_hash').execute();
  expect(stored.map(({ token_hash }) => token_hash.toString())).not.toContain(laptop.token);

  await laptop.delete('/api/session');
  expect((await laptop.get('/api/session')).status).toBe(401);
  expect((await phone.get('/api/session')).body.user.email).toBe(OWNER.email);

  clock.advanceSeconds(31 * 86_400);
  expect((await phone.get('/api/session')).status).toBe(401);
});

test('under HTTPS the cookie is Secure and bound to the host', async () => {
  const { signIn } = await startWithOwner({ publicUrl: 'https://dawat.test' });
  const parts = (await signIn()).headers['set-cookie'].split('; ');
  expect(parts[0]).toMatch(/^__Host-/);
  expect(parts).toEqual(expect.arrayContaining(['HttpOnly', 'Secure', 'SameSite=Lax', 'Path=/']));
});

test('a wrong password and an unknown account get the same answer', async () => {
  const { signIn } = await startWithOwner();
  const wrong = await signIn({ password: 'not the password' });
  expect(wrong.status).toBe(401);
  expect((await signIn({ email: 'nobody\0@example.com' })).body).toEqual(wrong.body);
});

test('guesses are throttled, even simultaneous ones, and good sign-ins are not', async () => {
  const { signIn, clock } = await startWithOwner();
  for (let i = 0; i < 12; i++) expect((await signIn()).status).toBe(200);

  const guesses = await Promise.all(
    Array.from({ length: 14 }, () => signIn({ password: 'guess' })),
  );
  expect(guesses.filter(({ status }) => status === 401)).toHaveLength(10);
  expect((await signIn()).status).toBe(429);

  clock.advanceSeconds(15 * 60);
  expect((await signIn()).status).toBe(200);
});

test('a sign-in that is under way when the password is changed does not get in', async () => {
  const { db, signIn } = await startWithOwner();
  let response;
  await db.transaction().execute(async (change) => {
    await change.updateTable('admin_user').set({ password_hash: 'another' }).execute();
    signIn().then((answer) => {
      response = answer;
    });
    const waiting = sql`
      select from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`;
    await vi.waitUntil(async () => response ?? (await waiting.execute(db)).rows.length, 20_000);
  });
  expect((await vi.waitUntil(() => response, 20_000)).status).toBe(401);
  expect(await db.selectFrom('session').selectAll().execute()).toEqual([]);
});
