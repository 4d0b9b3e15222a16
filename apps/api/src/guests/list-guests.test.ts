import { createEvent, createGuest, createJob } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { insertGuests } from './write-guests.ts';

async function startWithGuests(guests) {
  const { db, owner } = await startApp();
  const event = await createEvent(db);
  const created = [];
  for (const guest of guests) created.push(await createGuest(db, event, { email: null, ...guest }));
  const names = async (query) =>
    (await owner.get('/api/admin/guests', query)).body.items.map(({ name }) => name);
  return { db, owner, event, created, names };
}

test('search takes words in either script, an address, or a phone in any spelling', async () => {
  const bangla = 'র\u200d্যানা ব\u09a1\u09bcুয়া'.normalize();
  const { names } = await startWithGuests([
    { name: 'Md. Abdul Karim', known_as: 'Boro Mama', phone: '+8801700000101' },
    { name: bangla, email: 'rana@example.com', tags: ['Sylhet'], phone: '+8801811110555' },
    { name: '100% Émile', note: 'needs a_chair' },
  ]);
  const searches = {
    'Md. Abdul Karim': [
      'karim abdul',
      'boro',
      '01700-000101',
      '+880 1700',
      '০১৭০০০০০১০১',
      '008801700',
      '0101',
    ],
    [bangla]: ['ব\u09dcু', 'র্যানা', 'RANA@', 'sylhet'],
    '100% Émile': ['%', '_', 'émile'],
  };
  for (const [name, queries] of Object.entries(searches)) {
    for (const q of queries) expect({ q, found: await names({ q }) }).toEqual({ q, found: [name] });
  }
  expect(await names({ q: "\\'\0" })).toEqual([]);
});

test('filters narrow the list, alone and together', async () => {
  const { names } = await startWithGuests([
    { name: 'A', email: 'a@example.com', tags: ['office'], invitation: { opened_at: new Date() } },
    {
      name: 'B',
      phone: '+8801700000101',
      preferred_locale: 'bn',
      invitation: { status: 'declined' },
    },
    { name: 'C', invitation_type: 'family', tags: ['office', 'Sylhet'] },
  ]);
  expect(await names({ reach: 'email' })).toEqual(['A']);
  expect(await names({ reach: 'phone' })).toEqual(['B']);
  expect(await names({ reach: 'none' })).toEqual(['C']);
  expect(await names({ rsvp_status: 'pending' })).toEqual(['A', 'C']);
  expect(await names({ preferred_locale: 'bn' })).toEqual(['B']);
  expect(await names({ delivery: 'opened' })).toEqual(['A']);
  expect(await names({ tag: 'office', sort: '-name' })).toEqual(['C', 'A']);
  expect(await names({ tag: 'office', invitation_type: 'family' })).toEqual(['C']);
});

test('only real mail invites, and a guest whose mail is queued is waiting', async () => {
  const jobs = {
    failed: [{ status: 'failed' }],
    queued: [{ status: 'failed' }, { status: 'queued' }],
    rehearsed: [{ status: 'sent', rehearsal: true }],
    sent: [{ status: 'failed' }, { status: 'sent' }],
    skipped: [{ status: 'skipped' }],
  };
  const { db, created, names } = await startWithGuests(Object.keys(jobs).map((name) => ({ name })));
  for (const guest of created)
    for (const job of jobs[guest.name]) await createJob(db, [guest], job);

  expect(await names({ delivery: 'not_invited' })).toEqual(['rehearsed', 'skipped']);
  expect(await names({ delivery: 'waiting' })).toEqual(['queued']);
  expect(await names({ delivery: 'invited' })).toEqual(['sent']);
  expect(await names({ delivery: 'failed' })).toEqual(['failed']);
});

test('pages of equal names hold each guest once, and "select all" refuses 2,001 matches', async () => {
  const { db, owner, event } = await startWithGuests([]);
  const guest = { name: 'Karim', invitation_type: 'single', max_party_size: 1 };
  const origin = { eventId: event.id, source: 'admin' };
  const ids = await insertGuests(db, origin, Array(2_000).fill(guest));
  const selectAll = (query) => owner.get(`/api/admin/events/${event.id}/guest-ids`, query);

  const paged = [];
  for (const offset of [0, 500, 1_000, 1_500]) {
    const { body } = await owner.get('/api/admin/guests', { limit: 500, offset });
    expect(body.total).toBe(2_000);
    paged.push(...body.items.map(({ id }) => id));
  }
  expect(paged.sort()).toEqual(ids.sort());
  expect((await selectAll()).body.guest_ids.sort()).toEqual(ids);

  await createGuest(db, event, { name: 'Salma' });
  expect(await selectAll()).toMatchObject({ status: 422, body: { code: 'too_many_guests' } });
  expect((await selectAll({ q: 'salma' })).body.guest_ids).toHaveLength(1);
  expect((await owner.get('/api/admin/guests', { limit: 501 })).status).toBe(422);
});
