import { createEvent, createGuest, createWedding } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';

/** One person on three lists. The inviter has them on the first two, and not their neighbour. */
async function start() {
  const { db, signInAs } = await startApp();
  await createWedding(db);
  const inviter = await signInAs('inviter');
  const inviter_id = inviter.user.id;
  const holud = await createEvent(db);
  const own = await createGuest(db, holud, { name: 'Rina Akter', inviter_id });
  const same = { household_id: own.household_id };
  return {
    inviter,
    own,
    path: `/api/admin/guests/${own.id}`,
    neighbour: await createGuest(db, holud, { name: 'Rina Begum' }),
    linked: await createGuest(db, await createEvent(db), same),
    nameOf: async ({ id }) =>
      (await db.selectFrom('guest').select('name').where('id', '=', id).executeTakeFirst()).name,
  };
}

const idsIn = ({ body }) => body.items.map(({ id }) => id).sort();

test('an inviter finds their own guests and no others', async () => {
  const { inviter, path, own, linked, neighbour } = await start();
  const found = await inviter.get('/api/admin/guests', { q: 'rina' });
  expect(idsIn(found)).toEqual([own.id, linked.id].sort());
  expect(found.body.total).toBe(2);
  expect(idsIn(await inviter.get(`${path}/other-ceremonies`))).toEqual([linked.id]);
  expect((await inviter.get(`/api/admin/guests/${neighbour.id}`)).status).toBe(403);
});

test("an inviter's correction holds at every event", async () => {
  const { inviter, path, linked, neighbour, nameOf } = await start();
  expect((await inviter.patch(path, { name: 'Rina Khatun' })).status).toBe(200);
  expect(await nameOf(linked)).toBe('Rina Khatun');
  expect(await nameOf(neighbour)).toBe('Rina Begum');
});

test('an inviter cannot change tags, notes or whose guest it is', async () => {
  const { inviter, path, own, nameOf } = await start();
  expect((await inviter.patch(path, { name: 'Rina', tags: ['VIP'] })).status).toBe(403);
  expect((await inviter.patch(path, { note: 'Mine' })).status).toBe(403);
  expect((await inviter.patch(path, { inviter_id: null })).status).toBe(403);
  expect(await nameOf(own)).toBe('Rina Akter');
});

test('an inviter records an answer', async () => {
  const { inviter, path } = await start();
  const { body } = await inviter.put(`${path}/rsvp`, { status: 'accepted', party_size: 4 });
  expect(body).toMatchObject({ rsvp_status: 'accepted', party_size: 4 });
});
