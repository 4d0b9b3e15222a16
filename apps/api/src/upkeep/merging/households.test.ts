import { createEvent, createGuest } from '@dawat/testing';
import { linksToSend } from '@dawat/worker';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';
import { FORM } from '../../testing/guest.ts';

const phone = '+8801700000101';

async function start() {
  const app = await startApp();
  const { db, owner, anyone, clock } = app;
  const events = [];
  for (const [day, title_en] of ['Holud', 'Akd', 'Walima'].entries())
    events.push(await createEvent(db, { title_en, starts_at: `2030-03-0${day + 1}T12:00Z` }));
  const read = async (path, caller = owner) => (await caller.get(`/api/admin/${path}`)).body;
  async function add(fields, at, caller = owner) {
    const guests = at.map(({ id }) => ({ event_id: id, max_party_size: 4 }));
    const { body } = await caller.post('/api/admin/households', { ...fields, guests });
    const links = [];
    for (const { id } of body.guests)
      links.push(new URL((await read(`guests/${id}`)).invitation_url).pathname);
    return { ...body, links };
  }
  return {
    ...app,
    events,
    read,
    add,
    statusOf: async (link) => (await anyone.get(link)).status,
    answer(link, form) {
      clock.advanceSeconds(120);
      return anyone.post(`${link}/rsvp`, form, FORM);
    },
    merge: (kept, merged, caller = owner, take = {}) =>
      caller.post('/api/admin/merges', { keep_id: kept.id, merge_id: merged.id, take }),
  };
}

test('any two households become one, at all their events', async () => {
  const { events, read, add, answer, merge, statusOf } = await start();
  const [holud, akd, walima] = events;
  const kept = await add(
    { name: 'The Karims', side: 'bride', owner_note: 'One', members: [{ name: 'Abdul' }] },
    [holud, akd],
  );
  const members = [{ name: 'abdul' }, { name: 'Tuli', is_child: true }];
  const merged = await add(
    { name: 'Boro Mama', phone, side: 'groom', owner_note: 'Two', members },
    [akd, walima],
  );
  await answer(kept.links[1], 'answer=decline');
  await answer(merged.links[0], 'answer=accept&party_size=2');
  await answer(merged.links[1], 'answer=accept&party_size=3');

  expect((await merge(kept, merged)).body).toMatchObject({
    name: 'The Karims',
    phone,
    side: 'both',
    note: 'Other name: Boro Mama\nAkd: Earlier answer: declined',
    owner_note: 'One\nTwo',
    members: [kept.members[0], { name: 'Tuli', is_child: true }],
    guests: [
      { id: kept.guests[0].id, party_size: null },
      { id: kept.guests[1].id, party_size: 2 },
      { id: merged.guests[1].id, party_size: 3 },
    ],
  });
  expect((await read('households')).total).toBe(1);
  for (const link of [...kept.links, ...merged.links]) expect(await statusOf(link)).toBe(200);
  expect((await merge(kept, merged)).status).toBe(404);
  expect(refusedFields(await merge(kept, kept))).toEqual(['merge_id']);
});

test("a co-host's double is offered to the owner alone, and his merge tells her nothing of other events", async () => {
  const { owner, events, signInAs, read, add, answer, merge } = await start();
  const [holud, akd] = events;
  const coHost = await signInAs('co_host', [holud]);
  const first = await add({ name: 'Rahim Uddin', phone }, [akd]);
  const double = await add({ name: 'Rahim Uddin', phone }, [holud], coHost);
  expect((await read('duplicates', coHost)).total).toBe(0);
  expect((await read(`duplicates?event_id=${akd.id}`)).total).toBe(0);
  expect((await read('duplicates')).items).toMatchObject([
    { households: [{ id: first.id }, { id: double.id }] },
  ]);
  expect((await merge(double, first, coHost)).status).toBe(403);

  await owner.put(`/api/admin/households/${double.id}/events/${akd.id}`, {});
  await answer(first.links[0], 'answer=decline');
  const { id } = (await read(`households/${double.id}`)).guests[1];
  await answer(new URL((await read(`guests/${id}`)).invitation_url).pathname, 'answer=accept');
  expect((await merge(first, double)).body.owner_note).toBe('Akd: Earlier answer: declined');
  expect(JSON.stringify(await read('households', coHost))).not.toMatch(/Akd|declined/);
});

test("a co-host's merge leaves a hidden event as it was, and she cannot tell", async () => {
  const { events, signInAs, read, add, merge, statusOf } = await start();
  const [holud, akd] = events;
  const coHost = await signInAs('co_host', [holud]);
  const kept = await add({ name: 'Rahim Uddin', phone }, [holud]);
  const merged = await add({ name: 'Md Rahim Uddin', phone }, [holud, akd]);
  const hidden = await read(`guests/${merged.guests[1].id}`);
  const [pair] = (await read(`events/${holud.id}/duplicates`, coHost)).items;
  expect(pair.guests).toMatchObject([{ other_events: 0 }, { other_events: 0 }]);

  expect((await merge(kept, merged, coHost)).status).toBe(200);
  expect((await read('households', coHost)).items).toMatchObject([{ id: kept.id }]);
  expect(await read(`guests/${hidden.id}`)).toEqual(hidden);
  expect((await read('duplicates')).total).toBe(1);

  expect((await merge(kept, merged)).body.guests).toHaveLength(2);
  for (const link of merged.links) expect(await statusOf(link)).toBe(200);
});

test("a link to a hidden event too outlasts a co-host's merge, and ends with the kept household's", async () => {
  const { db, events, signInAs, read, add, answer, merge, statusOf } = await start();
  const coHost = await signInAs('co_host', [events[0]]);
  const kept = await add({ name: 'Rahim Uddin' }, [events[0]]);
  const merged = await add({ name: 'Md Rahim Uddin' }, events.slice(0, 2));
  const [{ token }] = await linksToSend(db, [merged.guests.map(({ id }) => id)], sql`true`);

  await merge(kept, merged, coHost);
  await answer(`/i/${token}`, 'answer=accept&party_size=2');
  await answer(`/i/${token}`, `answer.${events[1].id}=accept&party_size.${events[1].id}=3`);
  expect((await read(`guests/${kept.guests[0].id}`)).party_size).toBe(2);
  expect((await read(`guests/${merged.guests[1].id}`)).party_size).toBe(3);
  await coHost.post(`/api/admin/guests/${kept.guests[0].id}/link-replacement`);
  expect([await statusOf(`/i/${token}`), await statusOf(merged.links[1])]).toEqual([404, 200]);
});

test.each([
  ['nothing', {}, { rsvp_status: 'pending', party_size: null }],
  [
    'the picked answer',
    { rsvp_status: 'accepted', party_size: 6 },
    { party_size: 6, max_party_size: 6 },
  ],
])(
  'a sign-up at an event where the household is not listed gives %s',
  async (_, picks, expected) => {
    const { db, events, add, merge, statusOf } = await start();
    const listed = await add({ name: 'Rahim Uddin' }, [events[0]]);
    const signUp = await createGuest(db, events[2], {
      ...{ name: 'Rahim', phone, source: 'self', invitation_type: 'family', max_party_size: 10 },
      invitation: { status: 'accepted', party_size: 6, answered_at: '2029-01-01' },
    });
    const take = { guests: [{ guest_id: signUp.id, ...picks }] };
    const { body } = await merge({ id: signUp.household_id }, listed, undefined, take);
    expect(body).toMatchObject({ id: listed.id, name: 'Rahim Uddin', phone: null });
    expect(body.guests).toMatchObject([
      {},
      { event_id: events[2].id, source: 'admin', ...expected },
    ]);
    expect(await statusOf(`/i/${signUp.invitation.token}`)).toBe(410);
  },
);

test('guests who were deleted with an event return as one after their households are merged', async () => {
  const { owner, events, read, add, answer, merge, statusOf } = await start();
  const [holud, akd] = events;
  const [kept, merged] = [await add({ name: 'A' }, [holud, akd]), await add({ name: 'B' }, [akd])];
  await answer(merged.links[0], 'answer=accept&party_size=2');
  await owner.delete(`/api/admin/events/${akd.id}?confirm_title=Akd`);
  await merge(kept, merged);

  await owner.post(`/api/admin/deletions/${(await read('deletions')).items[0].id}/restoration`);
  expect((await read(`guests?event_id=${akd.id}`)).items).toMatchObject([
    { name: 'A', party_size: 2 },
  ]);
  for (const link of [...kept.links, ...merged.links]) expect(await statusOf(link)).toBe(200);
});

test('a restored household takes in one that was added in its absence, but no earlier double', async () => {
  const { owner, events, read, add, answer } = await start();
  const rahim = { name: 'Rahim Uddin', phone };
  const [first, earlier] = [await add(rahim, [events[0]]), await add(rahim, [])];
  await owner.delete(`/api/admin/households/${first.id}`);
  const again = await add(rahim, events.slice(0, 2));
  await answer(again.links[0], 'answer=accept&party_size=2');

  const { body } = await owner.post(`/api/admin/households/${first.id}/restoration`);
  expect(body.guests).toMatchObject([{ id: first.guests[0].id, party_size: 2 }, {}]);
  expect((await read('households?sort=added')).items).toMatchObject([
    { id: first.id },
    { id: earlier.id },
  ]);
});

test('"not the same" holds at every event, and the sample is merged with no real household', async () => {
  const { db, owner, events, read, add, merge } = await start();
  const twins = [await add({ name: 'Karim' }, events), await add({ name: 'Karim' }, events)];
  await owner.post('/api/admin/distinct-pairs', { household_ids: twins.map(({ id }) => id) });
  expect((await read(`events/${events[1].id}/duplicates`)).total).toBe(0);
  const invented = await add({ name: 'Invented' }, [await createEvent(db, { is_sample: true })]);
  expect((await merge(twins[0], invented)).body.code).toBe('sample_and_real');
});
