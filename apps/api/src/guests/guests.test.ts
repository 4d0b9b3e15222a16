import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../testing/app.ts';

async function startWithEvent() {
  const { db, owner } = await startApp();
  const event = await createEvent(db);
  return {
    owner,
    add: (fields) =>
      owner.post(`/api/admin/events/${event.id}/guests`, { name: 'Shirin', ...fields }),
    patch: (guest, changes) => owner.patch(`/api/admin/guests/${guest.id}`, changes),
  };
}

test('a name alone makes a guest with a link of their own', async () => {
  const { add } = await startWithEvent();
  const { status, body } = await add();

  expect(status).toBe(201);
  expect(body).toMatchObject({
    email: null,
    preferred_locale: 'en',
    invitation_type: 'single',
    max_party_size: 1,
    rsvp_status: 'pending',
    party_size: null,
    delivery: 'not_invited',
    invitation_url: expect.stringMatching(/^http:\/\/dawat\.test\/i\/[A-Za-z0-9]{22}$/),
  });
  expect((await add()).body.invitation_url).not.toBe(body.invitation_url);
});

test('details are normalised, and blank ones are absent', async () => {
  const { add } = await startWithEvent();
  const { body } = await add({
    name: ' ব\u09dc  মামা\0 ',
    email: ' Karim@Example.com',
    phone: '০১৭০০-০০০১০১',
    note: ' ',
    tags: ['Sylhet', ' Sylhet ', '', 'a "b", {c}'],
  });
  expect(body).toMatchObject({
    name: 'ব\u09a1\u09bc মামা',
    email: 'karim@example.com',
    phone: '+8801700000101',
    note: null,
    tags: ['Sylhet', 'a "b", {c}'],
  });
});

test('seats follow the type, and the type follows the seats', async () => {
  const { add, patch } = await startWithEvent();
  const seats = ({ body }) => `${body.invitation_type} ${body.max_party_size}`;

  expect(seats(await add({ invitation_type: 'family' }))).toBe('family 4');
  const family = await add({ max_party_size: 6 });
  expect(seats(family)).toBe('family 6');
  expect(seats(await patch(family.body, { name: 'The Rahmans' }))).toBe('family 6');
  expect(seats(await patch(family.body, { invitation_type: 'single' }))).toBe('single 1');
  expect(refusedFields(await add({ invitation_type: 'single', max_party_size: 3 }))).toEqual([
    'max_party_size',
  ]);
});

test('a bad field is named, and the good ones beside it are not saved', async () => {
  const { owner, add, patch } = await startWithEvent();
  const { body: guest } = await add();

  const response = await patch(guest, { name: 'Changed', email: 'rumi@example', phone: '123' });
  expect(refusedFields(response)).toEqual(['email', 'phone']);
  expect((await owner.get(`/api/admin/guests/${guest.id}`)).body).toEqual(guest);
});

test('a deleted guest is not found', async () => {
  const { owner, add } = await startWithEvent();
  const path = `/api/admin/guests/${(await add()).body.id}`;
  expect((await owner.delete(path)).status).toBe(204);
  expect((await owner.get(path)).status).toBe(404);
  expect((await owner.delete(path)).status).toBe(404);
});
