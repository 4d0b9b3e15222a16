import { transact } from '@dawat/db';
import { ERASURE_PHRASE } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';

// A correction that an import spreads locks guests of other events, in no order.
test.each([
  [
    'changing a selection',
    (owner, at, guest_ids) => owner.post(`${at}/guest-changes`, { guest_ids, add_tags: ['a'] }),
  ],
  [
    'deleting a selection',
    (owner, at, guest_ids) => owner.post(`${at}/guest-deletions`, { guest_ids }),
  ],
  [
    'telling two apart',
    (owner, at, guest_ids) => owner.post(`${at}/distinct-pairs`, { guest_ids }),
  ],
  ['deleting a guest', (owner, _at, [id]) => owner.delete(`/api/admin/guests/${id}`)],
  ['deleting an event', (owner, at) => owner.delete(`${at}?confirm_title=Holud`)],
  [
    'erasing all guests',
    (owner) => owner.post('/api/admin/erasure', { confirmation: ERASURE_PHRASE }),
  ],
])('%s waits for the people lock before it takes any other', async (_, change) => {
  const { db, owner } = await startApp();
  const event = await createEvent(db, { title_en: 'Holud' });
  const guestIds = [(await createGuest(db, event)).id, (await createGuest(db, event)).id];
  const waiting = sql`select from pg_stat_activity
    where datname = current_database() and wait_event = 'advisory'`;

  const { response } = await transact(db, { named: 'households' }, async (tx) => {
    const response = change(owner, `/api/admin/events/${event.id}`, guestIds);
    await expect
      .poll(async () => (await waiting.execute(db)).rows, { timeout: 10_000 })
      .toHaveLength(1);
    await sql`select from event, guest for update nowait`.execute(tx);
    return { response };
  });
  expect((await response).status).toBeLessThan(300);
});

test('a mark at the desk, its undoing and a check-in do not wait for an import', async () => {
  const { db, owner } = await startApp();
  const event = await createEvent(db);
  const guest = await createGuest(db, event);
  const takeTurn = () =>
    owner.post(`/api/admin/events/${event.id}/desk-turn`, { purpose: 'invitation' });

  // An import's locks, as it revises this very guest.
  const statuses = await transact(db, { named: 'households', events: [event.id] }, async (tx) => {
    await tx.updateTable('household').set({ note: 'Revised' }).execute();
    const [{ handover_id, version }] = (await takeTurn()).body.guests;
    const mark = {
      purpose: 'invitation',
      channel: 'sms',
      guests: [{ guest_id: guest.id, version }],
    };
    return [
      await owner.put(`/api/admin/guests/${guest.id}/shared-link`),
      await owner.put(`/api/admin/handovers/${handover_id}`, mark),
      await owner.delete(`/api/admin/handovers/${handover_id}`),
      await owner.post(`/api/admin/guests/${guest.id}/check-in`, { arrived: 1 }),
    ].map(({ status }) => status);
  });
  expect(statuses).toEqual([204, 204, 204, 200]);
});
