import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';

test('the dashboard, the list, the Send page and the desk agree on who is invited', async () => {
  const { db, owner, anyone } = await startApp();
  const event = await createEvent(db, { open_rsvp: true });
  const at = `/api/admin/events/${event.id}`;
  const [phoned, marked, replaced] = [
    await createGuest(db, event, { name: 'Phoned' }),
    await createGuest(db, event, { name: 'Marked' }),
    await createGuest(db, event, { name: 'Replaced' }),
    await createGuest(db, event, { name: 'Silent' }),
  ];
  for (const { id } of [phoned, replaced])
    await owner.put(`/api/admin/guests/${id}/rsvp`, { status: 'declined' });
  await owner.post(`/api/admin/guests/${replaced.id}/link-replacement`);
  const guests = [{ guest_id: marked.id, version: '1.0' }];
  await owner.put(`/api/admin/handovers/${marked.id}`, {
    purpose: 'invitation',
    channel: 'sms',
    guests,
  });
  await anyone.post(`/e/${event.slug}/rsvp`, 'name=Registered&phone=01700000111', {
    'content-type': 'application/x-www-form-urlencoded',
  });

  const read = async (path, query) => (await owner.get(path, query)).body;
  const { items } = await read('/api/admin/guests', { delivery: 'invited' });
  expect(items.map(({ name }) => name)).toEqual(['Marked', 'Phoned', 'Registered']);
  const { guest_ids } = await read(`${at}/send-batches/audience`, { audience: 'invited' });
  expect(guest_ids).toEqual(items.map(({ id }) => id).sort());
  expect((await read(`${at}/dashboard`)).progress).toMatchObject({ listed: 5, invited: 3 });
  expect((await read('/api/admin/guests', { delivery: 'not_invited' })).total).toBe(2);
  expect((await read('/api/admin/desk')).items[0].left.invitation).toBe(2);
});
