import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

const SAMPLE = '/api/admin/sample';

test('the sample has four events and 1,500 guests, and leaves nothing behind', async () => {
  const { owner } = await startApp();
  const tries = await Promise.all([owner.post(SAMPLE), owner.post(SAMPLE)]);

  expect(tries.map(({ status }) => status).sort()).toEqual([204, 409]);
  expect((await owner.get('/api/admin/events')).body.total).toBe(4);
  expect((await owner.get('/api/admin/guests')).body.total).toBe(1_500);
  const { sides } = (await owner.get('/api/admin/household-totals')).body;
  expect(sides).toEqual({ bride: 300, groom: 300, both: 50, none: 0 });
  const { items } = (await owner.get('/api/admin/households', { q: 'Tuli' })).body;
  expect(items[0].members).toHaveLength(items[0].guests[0].max_party_size);

  await owner.delete(SAMPLE);
  expect((await owner.get('/api/admin/guests')).body.total).toBe(0);
  expect((await owner.get('/api/admin/wedding')).status).toBe(404);
});

test("removing the sample keeps the family's guests, even those put in a sample event", async () => {
  const { db, owner } = await startApp();
  const ownEvent = await createEvent(db);
  await createGuest(db, ownEvent, { name: 'At our event' });
  await owner.post(SAMPLE);
  const borrowed = (await owner.get('/api/admin/events')).body.items.find(
    (event) => event.is_sample,
  );
  await createGuest(db, borrowed, { name: 'At the sample' });

  await owner.delete(SAMPLE);

  expect((await owner.get('/api/admin/guests')).body.items).toMatchObject([
    { name: 'At our event' },
    { name: 'At the sample' },
  ]);
  expect((await owner.get('/api/admin/events')).body.items).toMatchObject([
    { id: ownEvent.id, needs_hosts: false },
    { id: borrowed.id, is_sample: false, needs_hosts: true },
  ]);
});
