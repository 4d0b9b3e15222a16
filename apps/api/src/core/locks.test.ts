import { ERASURE_PHRASE } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { lockPeople } from './people-lock.ts';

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

  const { response } = await db.transaction().execute(async (tx) => {
    await lockPeople(tx);
    const response = change(owner, `/api/admin/events/${event.id}`, guestIds);
    await expect
      .poll(async () => (await waiting.execute(db)).rows, { timeout: 10_000 })
      .toHaveLength(1);
    await sql`select from event, guest for update nowait`.execute(tx);
    return { response };
  });
  expect((await response).status).toBeLessThan(300);
});
