import { randomUUID } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

const PATH = '/api/admin/households';
const MEMBERS = [{ name: 'Ann Miller' }, { name: 'Tom Miller' }, { name: 'Zoë', is_child: true }];

async function start() {
  const app = await startApp();
  const holud = await createEvent(app.db, { title_en: 'Holud', starts_at: '2030-02-12T13:00Z' });
  const walima = await createEvent(app.db);
  const add = async (fields, caller = app.owner) => (await caller.post(PATH, fields)).body;
  const names = async (query, caller = app.owner) =>
    (await caller.get(PATH, query)).body.items.map(({ name }) => name);
  const atBoth = [{ event_id: walima.id, max_party_size: 5 }, { event_id: holud.id }];
  return { ...app, holud, walima, atBoth, add, names };
}

test('a household has members and a guest at each event, with seats for all unless told', async () => {
  const { add, atBoth, holud, walima } = await start();
  expect(await add({ name: 'The Millers', members: MEMBERS, guests: atBoth })).toMatchObject({
    members: [{ name: 'Ann Miller', is_child: false }, {}, { name: 'Zoë', is_child: true }],
    guests: [
      { event_id: holud.id, max_party_size: 3, children: 1, invitation_type: 'family' },
      { event_id: walima.id, max_party_size: 5, rsvp_status: 'pending', delivery: 'not_invited' },
    ],
  });
});

test("a guest's details are the household's, and its seats are its own", async () => {
  const { owner, add, atBoth } = await start();
  const { id, guests } = await add({ name: 'Karim', guests: atBoth });
  await owner.patch(`/api/admin/guests/${guests[0].id}`, {
    phone: '01700000111',
    max_party_size: 2,
  });
  expect((await owner.get(`${PATH}/${id}`)).body).toMatchObject({
    phone: '+8801700000111',
    guests: [{ max_party_size: 2 }, { phone: '+8801700000111', max_party_size: 5 }],
  });
});

test('a household on no list stays, and is found by a member or a filter', async () => {
  const { owner, add, names, holud } = await start();
  const { guests } = await add({
    name: 'The Millers',
    members: MEMBERS,
    guests: [{ event_id: holud.id }],
  });
  await add({ name: 'Karim', side: 'groom', guests: [{ event_id: holud.id }] });
  await owner.delete(`/api/admin/guests/${guests[0].id}`);
  expect(await names()).toEqual(['Karim', 'The Millers']);
  expect(await names({ q: 'zoe miller' })).toEqual(['The Millers']);
  expect(await names({ side: 'none' })).toEqual(['The Millers']);
  expect(await names({ event_id: holud.id, rsvp_status: 'pending' })).toEqual(['Karim']);
});

test('adding, listing and editing members can each be repeated', async () => {
  const { owner, add, names, holud } = await start();
  const request = { id: randomUUID(), name: 'The Millers' };
  await Promise.all([add(request), add(request)]);
  expect(await names()).toEqual(['The Millers']);

  const at = `${PATH}/${request.id}`;
  const edit = async () =>
    (await owner.patch(at, { members: MEMBERS, seen: { members: [] } })).body;
  expect((await edit()).members).toEqual((await edit()).members);
  for (const max_party_size of [4, 9])
    await owner.put(`${at}/events/${holud.id}`, { max_party_size });
  expect((await owner.get(at)).body.guests).toMatchObject([{ max_party_size: 4 }]);
});

test('a co-host sees the households of her events, and nothing of other events', async () => {
  const { signInAs, add, names, atBoth, holud, walima } = await start();
  const coHost = await signInAs('co_host', [holud]);
  const { id } = await add({ name: 'Both', owner_note: 'Secret', guests: atBoth });
  const hidden = { name: 'Hidden', phone: '01700000111' };
  await add({ ...hidden, guests: [{ event_id: walima.id }] });

  expect(await names({}, coHost)).toEqual(['Both']);
  expect((await coHost.get(`${PATH}/${id}`)).body).toMatchObject({
    owner_note: null,
    guests: [{ event_id: holud.id }],
  });
  await coHost.patch(`${PATH}/${id}`, { owner_note: null, note: 'Hers' });
  expect(refusedFields(await coHost.post(PATH, { name: 'Nowhere' }))).toEqual(['guests']);

  await coHost.post(`/api/admin/events/${holud.id}/guests`, hidden);
  expect(await names()).toEqual(['Both', 'Hidden', 'Hidden']);
  expect(await add({ id, name: 'Both' })).toMatchObject({ owner_note: 'Secret', note: 'Hers' });
});

test('a guest added to a second event joins their household, and nothing typed is lost', async () => {
  const { owner, holud, walima } = await start();
  const addTo = async ({ id }, fields) =>
    (
      await owner.post(`/api/admin/events/${id}/guests`, {
        name: 'Karim',
        phone: '01700000111',
        ...fields,
      })
    ).body;
  const first = await addTo(holud, { email: 'karim@example.com', tags: ['Office'] });
  expect(
    await addTo(walima, { email: 'other@example.com', tags: ['Sylhet'], known_as: 'Mama' }),
  ).toMatchObject({
    household_id: first.household_id,
    email: 'karim@example.com',
    known_as: 'Mama',
    tags: ['Office', 'Sylhet'],
    note: 'Other e-mail: other@example.com',
  });
});
