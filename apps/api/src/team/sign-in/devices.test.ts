import { migrateDown, migrateUp } from '@dawat/db';
import { expect, test } from 'vitest';
import { browser, startApp } from '../../testing/app.ts';
import { hashPassword } from './accounts.ts';
import { createOwner } from './first-run.ts';

const OWNER = { email: 'owner@example.com', password: 'a long enough password' };
const COUSIN = { email: 'cousin@example.com', password: 'the cousin’s password' };

async function start(options) {
  const started = await startApp({ withOwner: false, ...options });
  await createOwner(started.context, OWNER);
  const password_hash = await hashPassword(COUSIN.password);
  const cousin = { role: 'co_host', email: COUSIN.email, password_hash };
  await started.db.insertInto('admin_user').values(cousin).execute();
  function newDevice() {
    const device = browser(started.app);
    const signIn = async (who = OWNER) => (await device.post('/api/session', who)).status;
    return { ...device, signIn, signOut: () => device.delete('/api/session') };
  }
  /** Uses up the network's allowance and the owner's. */
  async function guessThirtyTimes() {
    for (let guess = 0; guess < 30; guess++)
      await newDevice().signIn({ ...OWNER, password: 'a guess' });
    expect(await newDevice().signIn()).toBe(429);
    expect(await newDevice().signIn(COUSIN)).toBe(429);
  }
  return { ...started, newDevice, guessThirtyTimes };
}

test.each(['http://dawat.test', 'https://dawat.test'])(
  "others' guesses do not lock her out of a device that she has used, at %s",
  async (publicUrl) => {
    const { newDevice, guessThirtyTimes, clock } = await start({ publicUrl });
    const [signedOut, expired, shared, cousins] = Array.from({ length: 4 }, newDevice);
    for (const device of [signedOut, expired, shared]) await device.signIn();
    await signedOut.signOut();
    expect((await signedOut.get('/api/session')).status).toBe(401);
    clock.advanceSeconds(31 * 86_400);
    for (const device of [shared, cousins]) await device.signIn(COUSIN);
    await shared.signOut();

    await guessThirtyTimes();
    for (const device of [signedOut, expired, shared]) expect(await device.signIn()).toBe(200);
    expect(await shared.signIn(COUSIN)).toBe(200);
    expect(await cousins.signIn()).toBe(429);
    const change = { current_password: OWNER.password, new_password: 'another long one' };
    expect((await expired.put('/api/account/password', change)).status).toBe(204);
    expect(await signedOut.signIn({ ...OWNER, password: change.new_password })).toBe(200);
  },
);

test('a known device is throttled by itself, and holds up no other', async () => {
  const { newDevice, clock } = await start();
  const [lost, laptop] = [newDevice(), newDevice()];
  for (const device of [lost, laptop]) await device.signIn();
  await lost.signOut();
  for (let guess = 0; guess < 10; guess++)
    expect(await lost.signIn({ ...OWNER, password: 'a guess' })).toBe(401);
  expect([await lost.signIn(), await laptop.signIn(), await newDevice().signIn()]).toEqual([
    429, 200, 200,
  ]);
  clock.advanceSeconds(15 * 60);
  expect(await lost.signIn()).toBe(200);
});

test('a device token opens nothing, and signing out other devices forgets them', async () => {
  const { newDevice, guessThirtyTimes } = await start();
  const [lost, laptop, thief] = [newDevice(), newDevice(), newDevice()];
  for (const device of [lost, laptop]) await device.signIn();
  await lost.signOut();
  thief.cookies.set('dawat_session', [...lost.cookies.values()][0]);
  expect((await thief.get('/api/session')).status).toBe(401);

  await laptop.delete('/api/account/other-sessions');
  await guessThirtyTimes();
  expect([await lost.signIn(), await laptop.signIn()]).toEqual([429, 200]);
});

test('a device that was signed in before the upgrade is known', async () => {
  const { db, newDevice, guessThirtyTimes } = await start();
  const laptop = newDevice();
  await laptop.signIn();
  while (!(await migrateDown(db)).includes('051_sign_in'));
  await migrateUp(db);
  await laptop.signOut();
  await guessThirtyTimes();
  expect(await laptop.signIn()).toBe(200);
});
