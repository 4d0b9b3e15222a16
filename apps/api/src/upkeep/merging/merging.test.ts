import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../../guests/imports/testing/importing.ts';
import { refusedFields } from '../../testing/app.ts';
import { REAL_MAIL, startWithGuests } from '../../testing/batches.ts';
import { FORM } from '../../testing/guest.ts';

const phone = '+8801700000101';
const TWINS = [
  { name: 'Rahim Uddin', phone, email: 'rahim@example.com' },
  { name: 'Md. Rahim Uddin', phone, email: 'rahim@example.com' },
];

async function start(guests = TWINS) {
  const app = await startWithGuests(guests, { mail: REAL_MAIL });
  const { owner, eventPath } = app;
  return {
    ...app,
    pairs: async () => (await owner.get(`${eventPath}/duplicates`)).body,
    merge: (kept = app.guests[0], merged = app.guests[1], more = {}) =>
      owner.post(`${eventPath}/merges`, { keep_id: kept.id, merge_id: merged.id, ...more }),
  };
}

const linkOf = ({ invitation }) => `/i/${invitation.token}`;

test('"not the same" is remembered, also through a merge, and no link is listed', async () => {
  const { owner, eventPath, guests, pairs, merge } = await start([...TWINS, TWINS[0]]);
  expect(JSON.stringify(await pairs())).not.toContain(guests[0].invitation.token);
  expect((await pairs()).total).toBe(2);
  await owner.post(`${eventPath}/distinct-pairs`, { guest_ids: [guests[2].id, guests[1].id] });
  await merge();
  expect(await pairs()).toEqual({ total: 0, items: [] });
});

test('a merge keeps the later answer, fills gaps, and notes what differs', async () => {
  const { merge, rows } = await start([
    {
      ...TWINS[0],
      tags: ['Sylhet'],
      invitation: { status: 'declined', answered_at: '2029-01-01', message: 'Sorry' },
    },
    {
      ...TWINS[1],
      email: 'other@example.com',
      known_as: 'Mama',
      tags: ['VIP'],
      invitation_type: 'family',
      max_party_size: 5,
      invitation: { status: 'accepted', party_size: 3, answered_at: '2029-01-02' },
    },
  ]);
  const { body } = await merge();
  expect(body).toMatchObject({
    ...TWINS[0],
    known_as: 'Mama',
    tags: ['Sylhet', 'VIP'],
    party_size: 3,
    max_party_size: 3,
  });
  expect(body.note.split('\n')).toEqual([
    'Other name: Md. Rahim Uddin',
    'Other e-mail: other@example.com',
    'Other seats offered: 5',
    'Earlier answer: declined',
    'Earlier answer: “Sorry”',
  ]);
  expect(await rows('guest')).toHaveLength(1);
  expect(await rows('audit_entry')).toMatchObject([
    { action: 'guest.merged' },
    { action: 'household.merged' },
  ]);
});

test('a link merged twice over works on every guest route, until the link is replaced', async () => {
  const { anyone, owner, guests, merge, rows } = await start([...TWINS, TWINS[0]]);
  await merge(guests[1], guests[2]);
  await merge();
  const link = linkOf(guests[2]);
  for (const path of ['', '/calendar.ics'])
    expect((await anyone.get(link + path)).status).toBe(200);
  await anyone.post(`${link}/opened`);
  expect((await rows('invitation'))[0].opened_at).not.toBeNull();
  await anyone.post(`${link}/rsvp`, 'answer=accept', FORM);
  expect(await rows('invitation')).toMatchObject([{ status: 'accepted' }]);
  expect(await rows('message_job')).toMatchObject([{ kind: 'confirmation' }]);
  await anyone.post(`${link}/cancel`);
  expect(await rows('invitation')).toMatchObject([{ status: 'cancelled' }]);

  await owner.post(`/api/admin/guests/${guests[0].id}/link-replacement`);
  for (const guest of guests.slice(1)) expect((await anyone.get(linkOf(guest))).status).toBe(404);
});

test('of two waiting invitations one goes', async () => {
  const { send, merge, rows, guests } = await start();
  await send();
  await merge();
  const jobs = await rows('message_job');
  expect(jobs.map(({ reason }) => reason).sort()).toEqual(['guests_merged', null]);
  expect(await rows('message_guest')).toMatchObject(Array(2).fill({ guest_id: guests[0].id }));
});

test.each([
  ['rahim@example.com', 'skipped'],
  ['old@example.com', 'queued'],
])('after an invitation reached %s, the waiting one is %s', async (address, status) => {
  const { db, send, merge, rows, guests, setJobOf } = await start();
  await send();
  const { hash } = await db
    .selectFrom('wedding')
    .select((eb) => eb.fn('address_hash', ['address_key', eb.val(address)]).as('hash'))
    .executeTakeFirstOrThrow();
  await setJobOf(guests[1], { status: 'sent', address_hash: hash });
  expect((await merge()).body.delivery).toBe('invited');
  expect((await rows('message_job')).map((job) => job.status).sort()).toEqual(
    [status, 'sent'].sort(),
  );
});

test("the merged guest's only mail still goes, and their marks stay", async () => {
  const { db, clock, send, merge, rows, guests } = await start([
    { ...TWINS[0], invitation: { link_version: 3 } },
    TWINS[1],
  ]);
  const guest_ids = [guests[1].id];
  await send({ guest_ids });
  const mark = { purpose: 'chase', channel: 'call', marked_at: clock.now() };
  await db
    .insertInto('hand_mark')
    .values({ ...mark, invitation_id: guests[1].invitation.id })
    .execute();
  await merge();
  expect(await rows('message_job')).toMatchObject([
    { status: 'queued', token: guests[1].invitation.token },
  ]);
  expect(await rows('hand_mark')).toHaveLength(1);
});

test('the listed guest of a pair comes first, with a count of their other events', async () => {
  const { db, guests, pairs } = await start([{ ...TWINS[1], source: 'self' }, TWINS[0]]);
  await createGuest(db, await createEvent(db), { household_id: guests[1].household_id });
  expect((await pairs()).items[0].guests).toMatchObject([{ other_events: 1 }, { source: 'self' }]);
});

test('a merge needs two guests of one event that the admin holds, and happens once', async () => {
  const { db, guests, merge, signInAs, eventPath } = await start();
  const elsewhere = await createEvent(db);
  const [one, other] = guests;
  expect(refusedFields(await merge(one, { id: one.id.toUpperCase() }))).toEqual(['merge_id']);
  for (const stranger of [await createGuest(db, elsewhere), { id: randomUUID() }]) {
    expect((await merge(one, stranger)).status).toBe(404);
  }
  const coHost = await signInAs('co_host', [elsewhere]);
  expect((await coHost.get(`${eventPath}/duplicates`)).status).toBe(403);
  const both = await Promise.all([merge(one, other), merge(other, one)]);
  expect(both.map(({ status }) => status).sort()).toEqual([200, 404]);
});

test.each(
  [
    'Rahim Uddin,01700000101,a\nMd. Rahim Uddin,01700000101,b',
    'Rahim Uddin,01700000101,a\nRahim Uddin,,b',
    'Rahim Uddin,,a\nRahim Uddin,,b',
  ].flatMap((rows) => ['a', 'b'].map((keep) => [rows, keep])),
)('importing %j again after a merge into %s changes nothing', async (rows, keep) => {
  const { upload, guests, owner, event } = await startImporting();
  const file = `Name,Phone,Note\n${rows}`;
  await upload(file);
  const [kept, merged] = (await guests()).sort(({ note }) => (note === keep ? -1 : 1));
  await owner.post(`/api/admin/events/${event.id}/merges`, {
    keep_id: kept.id,
    merge_id: merged.id,
  });
  const before = await guests();
  expect(before).toHaveLength(1);
  expect((await upload(file)).body.problems).toEqual([]);
  expect(await guests()).toEqual(before);
});

test('the pairs follow each correction of a name or contact', async () => {
  const { owner, guests, pairs } = await start();
  const totals = [(await pairs()).total];
  for (const changes of [
    { name: 'Salma' },
    { name: 'Rahim' },
    { phone: '01700000102', email: null },
  ]) {
    await owner.patch(`/api/admin/guests/${guests[1].id}`, changes);
    totals.push((await pairs()).total);
  }
  expect(totals).toEqual([1, 0, 1, 0]);
});

test("after a co-host's merge, her file and that of a hidden event both change nothing", async () => {
  const { db, event, upload, guests, households, signInAs } = await startImporting();
  const [hidden, as] = [await createEvent(db), await signInAs('co_host', [event])];
  const his = 'Name,Phone\nMd. Rahim Uddin,01700000101';
  const hers = `${his}\nRahim Uddin,01700000101`;
  await upload(his, { to: hidden });
  await upload(hers);
  const [merged, kept] = await guests();
  await as.post(`/api/admin/events/${event.id}/merges`, { keep_id: kept.id, merge_id: merged.id });
  const before = await households();
  expect(before.map(({ guests }) => guests.map(({ event_id }) => event_id))).toEqual([
    [hidden.id],
    [event.id],
  ]);

  await upload(hers, { as });
  await upload(his, { to: hidden });
  await upload(hers);
  expect(await households()).toEqual(before);
});
