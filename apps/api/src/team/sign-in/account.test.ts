import { expect, test } from 'vitest';
import { caller, refusedFields, startApp } from '../../testing/app.ts';
import { setForgottenPassword } from './change-password.ts';
import { createOwner } from './first-run.ts';

const email = 'owner@example.com';
const [OLD, NEW] = ['the old password', 'the new password'];

async function startOnTwoDevices() {
  const started = await startApp({ withOwner: false });
  await createOwner(started.context, { email, password: OLD });
  const signIn = (password) => started.anyone.post('/api/session', { email, password });
  const device = async () =>
    caller(started.app, { cookie: (await signIn(OLD)).headers['set-cookie'].split(';')[0] });
  const devices = [await device(), await device(), await started.signInAs('co_host')];
  return {
    ...started,
    signIn,
    laptop: devices[0],
    change: (current_password, new_password) =>
      devices[0].put('/api/account/password', { current_password, new_password }),
    /** On the owner's laptop and phone, and a co-host's. */
    signedIn: () =>
      Promise.all(devices.map(async (d) => (await d.get('/api/session')).status === 200)),
    lastAudit: () =>
      started.db
        .selectFrom('audit_entry')
        .selectAll()
        .orderBy('sequence', 'desc')
        .executeTakeFirst(),
  };
}

test('a new password replaces the old, and signs out the other devices', async () => {
  const { change, signIn, signedIn, lastAudit } = await startOnTwoDevices();
  expect((await change(OLD, NEW)).status).toBe(204);
  expect((await lastAudit()).action).toBe('password.changed');
  expect(await signedIn()).toEqual([true, false, true]);
  expect([(await signIn(OLD)).status, (await signIn(NEW)).status]).toEqual([401, 200]);
});

test('a change needs a long password and the current one, whose guesses are throttled', async () => {
  const { change, signedIn } = await startOnTwoDevices();
  expect(refusedFields(await change(OLD, 'short'))).toEqual(['new_password']);
  for (let guess = 0; guess < 10; guess++) {
    expect(refusedFields(await change('a guess', NEW))).toEqual(['current_password']);
  }
  expect((await change(OLD, NEW)).status).toBe(429);
  expect(await signedIn()).toEqual([true, true, true]);
});

test('signing out other devices keeps this one, and other people', async () => {
  const { laptop, signedIn } = await startOnTwoDevices();
  expect((await laptop.delete('/api/account/other-sessions')).status).toBe(204);
  expect(await signedIn()).toEqual([true, false, true]);
});

test("a reset ends that person's sessions and throttle, and is audited", async () => {
  const { context, signIn, signedIn, lastAudit } = await startOnTwoDevices();
  for (let guess = 0; guess < 10; guess++) await signIn('a guess');
  expect((await signIn(OLD)).status).toBe(429);

  await setForgottenPassword(context, 'Owner@Example.com', NEW);
  expect(await lastAudit()).toMatchObject({ action: 'password.reset', actor_id: null });
  expect(await signedIn()).toEqual([false, false, true]);
  expect((await signIn(NEW)).status).toBe(200);
});
