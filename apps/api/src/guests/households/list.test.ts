import { randomUUID } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

const API = '/api/admin';

async function start() {
  const app = await startApp();
  const { db, owner } = app;
  const holud = await createEvent(db, {
    title_en: 'Holud',
    ceremony: 'holud',
    starts_at: '2030-02-12T13:00Z',
    capacity: 6,
  });
  const walima = await createEvent(db, { title_en: 'Walima' });
  const at = (event, max_party_size) => ({ event_id: event.id, max_party_size });
  const add = async (fields) => (await owner.post(`${API}/households`, fields)).body;
  const karim = await add({
    name: 'Md. Karim',
    phone: '01700000111',
    side: 'bride',
    guests: [at(holud, 5), at(walima, 4)],
  });
  const millers = await add({
    name: 'The Millers',
    side: 'groom',
    members: [{ name: 'Ann Miller' }, { name: 'Zoë', is_child: true }],
    guests: [at(walima, 3)],
  });
  const rina = await add({ name: 'Rina', tags: ['maybe'] });
  const read = async ({ id }) => (await owner.get(`${API}/households/${id}`)).body;
  const answer = ({ id }, body) => owner.put(`${API}/households/${id}/rsvp`, body);
  const coHost = await app.signInAs('co_host', [holud]);
  return { ...app, holud, walima, karim, millers, rina, add, read, answer, coHost };
}

test('totals stand by event and by side, and a co-host gets only hers', async () => {
  const { owner, coHost, holud, walima, karim, millers, answer } = await start();
  await answer(karim, { events: { [walima.id]: { status: 'accepted', party_size: 2 } } });
  await owner.put(`${API}/events/${holud.id}/lump-sums`, {
    lump_sums: [{ name: 'Band', heads: 7 }],
  });
  const totals = async (caller) => (await caller.get(`${API}/household-totals`)).body;

  expect(await totals(owner)).toMatchObject({
    households: 3,
    unlisted: 1,
    sides: { bride: 1, groom: 1, both: 0, none: 1 },
    events: [
      {
        event_id: holud.id,
        capacity: 6,
        lump_sums: 7,
        households: 1,
        seats: 5,
        coming: 0,
        expected: 5,
      },
      {
        households: 2,
        seats: 7,
        coming: 2,
        expected: 5,
        sides: { bride: { seats: 4, coming: 2 }, groom: { seats: 3, coming: 0 } },
      },
    ],
  });
  expect(await totals(coHost)).toMatchObject({
    households: 1,
    unlisted: 0,
    sides: { groom: 0 },
    events: [{ event_id: holud.id }],
  });

  await owner.delete(`${API}/guests/${millers.guests[0].id}`);
  await owner.delete(`${API}/households/${karim.id}`);
  expect(await totals(owner)).toMatchObject({
    households: 2,
    unlisted: 2,
    events: [{ seats: 0 }, { seats: 0 }],
  });
  expect(
    (await owner.get(`${API}/household-ids`, { is_listed: false })).body.household_ids,
  ).toHaveLength(2);
});

test('a selection is changed and put on a list, whatever lists it is on', async () => {
  const { owner, coHost, holud, karim, millers, rina, read } = await start();
  const household_ids = [karim.id, millers.id, rina.id, randomUUID()];
  const change = async (caller, changes) =>
    (await caller.post(`${API}/household-changes`, { household_ids, ...changes })).body;

  expect(await change(coHost, { add_tags: ['near'] })).toEqual({
    changed: 1,
    unchanged: 0,
    missing: 3,
  });
  expect(await change(owner, { side: 'bride' })).toEqual({ changed: 2, unchanged: 1, missing: 1 });
  expect(await read(rina)).toMatchObject({ side: 'bride', tags: ['maybe'] });
  expect((await owner.get(`${API}/guest-tags`)).body.tags).toEqual(['maybe', 'near']);

  expect(
    (await owner.post(`${API}/events/${holud.id}/households`, { household_ids })).body,
  ).toEqual({ added: 2, already_listed: 1, missing: 1 });
  expect((await read(millers)).guests).toMatchObject([
    { event_id: holud.id, max_party_size: 3, children: 1 },
    {},
  ]);
  const { body } = await owner.post(`${API}/events/${holud.id}/guest-ids`, {
    household_ids: [karim.id],
  });
  expect(body.guest_ids).toEqual([karim.guests[0].id]);
});

test('details and seats are saved together, and never over seats that were not seen', async () => {
  const { owner, coHost, holud, walima, karim, millers, read } = await start();
  const path = `${API}/households/${millers.id}`;
  const seen = {
    seats: { [walima.id]: { invitation_type: 'family', max_party_size: 3, children: 1 } },
  };
  const edit = {
    note: 'Late',
    seats: { [walima.id]: { max_party_size: 6 }, [holud.id]: {} },
    seen,
  };
  expect((await owner.patch(path, edit)).body).toMatchObject({
    note: 'Late',
    guests: [{ max_party_size: 3 }, { max_party_size: 6, children: 1 }],
  });

  const stale = await owner.patch(path, {
    note: 'Early',
    seats: { [walima.id]: { max_party_size: 2 } },
    seen,
  });
  expect(stale.body).toMatchObject({
    code: 'changed_meanwhile',
    current: { seats: { [walima.id]: { max_party_size: 6 } } },
  });
  expect((await owner.patch(path, { seats: { nonsense: {} } })).status).toBe(404);
  expect(
    (
      await coHost.patch(`${API}/households/${karim.id}`, {
        seats: { [walima.id]: { max_party_size: 9 } },
      })
    ).status,
  ).toBe(403);
  expect(await read(millers)).toMatchObject({ note: 'Late' });
});

test('an answer for several events is saved whole or not at all', async () => {
  const { holud, walima, karim, read, answer } = await start();
  const statuses = async () => (await read(karim)).guests.map(({ rsvp_status }) => rsvp_status);
  const both = (second) => ({ [holud.id]: { status: 'declined' }, [walima.id]: second });

  const refused = await answer(karim, { events: both({ status: 'accepted' }) });
  expect(refusedFields(refused)).toEqual([`events.${walima.id}.party_size`]);
  const events = both({ status: 'accepted', party_size: 3 });
  const stale = await answer(karim, {
    events,
    seen: { events: { [walima.id]: { status: 'declined', party_size: null, answers: {} } } },
  });
  expect(stale.body.current.events[walima.id].status).toBe('pending');
  expect(await statuses()).toEqual(['pending', 'pending']);

  await answer(karim, { events });
  expect(await statuses()).toEqual(['declined', 'accepted']);
});

test('a double has the same name, and no contact that tells it apart', async () => {
  const { owner, coHost } = await start();
  const doubles = async (query, caller = owner) =>
    (await caller.get(`${API}/household-doubles`, query)).body.items.length;
  expect(await doubles({ name: 'md karim', phone: '+880 1700-000111' })).toBe(1);
  expect(await doubles({ name: 'Md. Karim', phone: '', email: '' })).toBe(1);
  expect(await doubles({ name: 'Md. Karim', phone: '01700000222' })).toBe(0);
  expect(await doubles({ name: 'Karima', phone: '01700000111' })).toBe(0);
  expect(await doubles({ name: 'The Millers' }, coHost)).toBe(0);
});

test("history hides other events and the owner's note from a co-host", async () => {
  const { owner, coHost, walima, karim, answer } = await start();
  const path = `${API}/households/${karim.id}`;
  await owner.patch(path, { owner_note: 'Owes us' });
  await owner.patch(path, { phone: '01700000333', owner_note: 'Paid' });
  await answer(karim, { events: { [walima.id]: { status: 'declined' } } });
  const history = async (caller) =>
    (await caller.get(`${path}/history`)).body.items.map(({ what, fields }) =>
      [what, ...fields].join(' '),
    );

  expect(await history(owner)).toEqual([
    'guest.answer_recorded status',
    'household.updated phone owner_note',
    'household.updated owner_note',
    'guest.created',
    'guest.created',
    'household.created',
  ]);
  expect(await history(coHost)).toEqual([
    'household.updated phone',
    'guest.created',
    'household.created',
  ]);
});
