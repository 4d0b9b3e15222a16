import { expect, test } from 'vitest';
import { startWithGuest } from '../testing/guest.ts';

test("a guest's first visit is recorded once, and an admin's look is not", async () => {
  const { db, clock, anyone, signInAs, path } = await startWithGuest();
  const openedAt = async () =>
    (await db.selectFrom('invitation').selectAll().executeTakeFirst()).opened_at;

  await (await signInAs('owner')).post(`${path}/opened`);
  expect(await openedAt()).toBeNull();
  expect((await anyone.get(path)).body).toContain('<script');

  const firstVisit = clock.now();
  expect((await anyone.post(`${path}/opened`)).status).toBe(204);
  clock.advanceSeconds(60);
  await anyone.post(`${path}/opened`);
  expect(await openedAt()).toEqual(firstVisit);
  expect((await anyone.get(path)).body).not.toContain('<script');
});
