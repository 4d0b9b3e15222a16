import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { startWithGuests } from '../testing/batches.ts';

const FAMILY = { invitation_type: 'family', max_party_size: 6 };

async function start(guests) {
  const app = await startWithGuests(
    guests.map((guest, index) => ({ name: `G${index}`, ...guest })),
  );
  const { owner, eventPath, guest_ids } = app;
  return {
    ...app,
    change: (body) => owner.post(`${eventPath}/guest-changes`, { guest_ids, ...body }),
    column: async (field) =>
      (await owner.get('/api/admin/guests')).body.items.map((guest) => guest[field]),
  };
}

test('tags and language change for the selection alone, under one audit row', async () => {
  const { change, column, guest_ids, rows } = await start([{ tags: ['old', 'kept'] }, {}, {}]);
  const body = {
    guest_ids: [guest_ids[0], guest_ids[1], guest_ids[1].toUpperCase(), randomUUID()],
    add_tags: [' Sylhet '],
    remove_tags: ['old'],
    preferred_locale: 'bn',
  };
  expect((await change(body)).body).toEqual({
    changed: 2,
    unchanged: 0,
    missing: 1,
    kept_seats: 0,
  });
  expect((await change(body)).body).toMatchObject({ changed: 0, unchanged: 2 });
  expect(await column('tags')).toEqual([['kept', 'Sylhet'], ['Sylhet'], []]);
  expect(await column('preferred_locale')).toEqual(['bn', 'bn', 'en']);
  expect(await rows('audit_entry')).toMatchObject([{ details: { changed: 2 } }]);
});

test('a party that has accepted keeps the seats it uses', async () => {
  const accepted = { ...FAMILY, invitation: { status: 'accepted', party_size: 4 } };
  const { change, column } = await start([{}, FAMILY, accepted]);
  expect((await change({ max_party_size: 2 })).body.kept_seats).toBe(1);
  expect(await column('max_party_size')).toEqual([2, 2, 4]);
  await change({ invitation_type: 'single' });
  expect(await column('invitation_type')).toEqual(['single', 'single', 'family']);
  expect(await column('party_size')).toEqual([null, null, 4]);
});

test('a change that cannot be made to one guest is made to none', async () => {
  const tags = Array.from({ length: 30 }, (_, index) => `tag ${index}`);
  const { change, column } = await start([{}, { tags }]);
  expect(refusedFields(await change({ add_tags: ['one more'] }))).toEqual(['add_tags']);
  expect(refusedFields(await change({ add_tags: ['a'], remove_tags: ['a'] }))).toEqual([
    'remove_tags',
  ]);
  expect(refusedFields(await change({ ...FAMILY, invitation_type: 'single' }))).toEqual([
    'max_party_size',
  ]);
  expect(await column('tags')).toEqual([[], tags]);
});

test.each(['guest-changes', 'guest-deletions'])('%s keeps to its event', async (action) => {
  const { db, signInAs, eventPath, guest_ids, rows } = await start([{}]);
  const other = await createEvent(db);
  const own = await createGuest(db, other);
  const coHost = await signInAs('co_host', [other]);
  expect((await coHost.post(`${eventPath}/${action}`, { guest_ids })).status).toBe(403);
  const mixed = { guest_ids: [own.id, ...guest_ids] };
  expect(
    refusedFields(await coHost.post(`/api/admin/events/${other.id}/${action}`, mixed)),
  ).toEqual(['guest_ids']);
  expect(await rows('guest')).toHaveLength(2);
});

test('deleting a selection leaves the others, and one audit row', async () => {
  const { owner, eventPath, guest_ids, column, rows } = await start([{}, {}, {}]);
  const remove = () =>
    owner.post(`${eventPath}/guest-deletions`, { guest_ids: guest_ids.slice(1) });
  expect((await remove()).body).toMatchObject({ deleted: 2, missing: 0 });
  expect((await remove()).body).toEqual({ deleted: 0, missing: 2, deletion_id: null });
  expect(await column('name')).toEqual(['G0']);
  expect(await rows('audit_entry')).toMatchObject([{ details: { deleted: 2 } }]);
});
