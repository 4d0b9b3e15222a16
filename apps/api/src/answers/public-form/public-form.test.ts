import { createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../../guests/imports/testing/importing.ts';
import { FORM, startWithGuest, wordsOf } from '../../testing/guest.ts';

const RUMI = { name: 'Rumi Akter', phone: '01700000111', party_size: '2', email: '' };
const person = (n) => ({ ...RUMI, name: `Person ${n}`, phone: `0171${1_000_000 + n}` });
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));

async function start(event = {}, guest = {}) {
  const app = await startWithGuest({ event: { open_rsvp: true, ...event }, guest });
  const post = (url, form, remoteAddress) =>
    app.anyone.request({
      method: 'POST',
      url,
      payload: `${new URLSearchParams(form)}`,
      headers: FORM,
      remoteAddress,
    });
  const owner = await app.signInAs('owner');
  const list = async (query) => (await owner.get('/api/admin/guests', query)).body.items;
  return {
    ...app,
    list,
    owner,
    register: (form, { query = '', from } = {}) =>
      post(`${app.publicPath}/rsvp${query}`, form, from),
    answer: (path, form) => post(`${path}/rsvp`, form),
    newKey: async () =>
      (await app.anyone.get(app.publicPath)).body.match(/"form_key" value="(\w+)"/)[1],
    registered: () => list({ source: 'self' }),
    summary: async () => (await owner.get(`/api/admin/events/${app.event.id}/summary`)).body,
  };
}

test('an answer in Bangla digits makes a self-registered guest, and leads to their page', async () => {
  const { register, registered, read, summary, list, guest, path, answer } = await start();
  await answer(path, { answer: 'accept' });
  const form = { name: ' রুমি ', phone: '০১৭০০-০০০১১১', party_size: '৩', email: 'Rumi@Example.com' };
  const { status, headers } = await register(form, { query: '?lang=bn' });

  expect(status).toBe(303);
  expect(await read(headers.location)).toContain('আপনারা আসছেন, ৩ জন');
  expect(await registered()).toMatchObject([
    { name: 'রুমি', phone: '+8801700000111', email: 'rumi@example.com', delivery: 'not_needed' },
  ]);
  expect(await summary()).toMatchObject({ head_count: 4, self_registered_head_count: 3 });
  expect(await list({ delivery: 'not_invited' })).toEqual([]);
  expect(await list({ delivery: 'invited', source: 'admin' })).toMatchObject([{ id: guest.id }]);
});

test.each([
  ['name', ''],
  ['name', '\0\u200d'],
  ['name', 'n'.repeat(201)],
  ['name', 'Win at www.prize.example'],
  ['phone', '0170'],
  ['party_size', '0'],
  ['party_size', '11'],
  ['party_size', '1.5'],
  ['email', '"><b>@gmail'],
])('a bad %s (%#) is explained beside its field, and the rest is kept', async (field, value) => {
  const { register, registered } = await start();
  const { status, body } = await register({ ...RUMI, [field]: value });
  expect(status).toBe(422);
  expect(body.match(/id="\w+-error"/g)).toEqual([`id="${field}-error"`]);
  expect(body).toContain(`value="${field === 'name' ? RUMI.phone : RUMI.name}"`);
  expect(body).not.toContain('"><b>@');
  expect(await registered()).toEqual([]);
});

test.each([
  [{ open_rsvp: false }],
  [{ rsvp_deadline: '2030-01-01T00:00:00Z' }],
  [{ called_off_at: '2030-01-01T00:00:00Z' }],
])('an event with %o shows no form and takes no answer', async (event) => {
  const { register, registered, anyone, publicPath } = await start(event);
  expect((await anyone.get(publicPath)).body).not.toContain('<form');
  expect((await register(RUMI)).status).toBe(409);
  expect(await registered()).toEqual([]);
});

test('a double tap is one guest, even for the last seats', async () => {
  const { register, registered, newKey } = await start({ capacity: 2 });
  const form = { ...RUMI, email: 'rumi@example.com', form_key: await newKey() };
  const replies = await times(5, () => register(form));
  expect(replies.map(({ status }) => status)).toEqual(Array(5).fill(303));
  expect(new Set(replies.map(({ headers }) => headers.location)).size).toBe(1);
  expect(await registered()).toHaveLength(1);
});

test('a form never leads to a listed guest, though an old merge left its hash on one', async () => {
  const { db, register, newKey } = await start();
  const form = { ...RUMI, form_key: await newKey() };
  const { location } = (await register(form)).headers;
  await db.updateTable('place').set({ source: 'import' }).execute();
  expect((await register(form)).headers.location).not.toBe(location);
});

test.each([
  { name: 'Rumi Aktar' },
  { name: 'Rumi Atker' },
  { name: 'Rumi' },
  { name: 'রুমি আক্তার' },
  { phone: '+8801700000117' },
  { email: 'rumi@example.com' },
  { party_size: 4 },
])('going back to correct %o books the seats once', async (correction) => {
  const { register, registered, newKey } = await start({ capacity: 4 });
  const form = { ...RUMI, form_key: await newKey() };
  const { location } = (await register(form)).headers;
  expect((await register({ ...form, ...correction })).headers.location).toBe(location);
  expect(await registered()).toMatchObject([correction]);
});

test('the next person to use the same form is another guest', async () => {
  const { register, registered, newKey } = await start();
  const form_key = await newKey();
  for (const form of [RUMI, person(1), RUMI]) await register({ ...form, form_key });
  expect(await registered()).toHaveLength(2);
});

test.each([
  [{ name: 'Sumon Akter' }, 'correct', 1],
  [{ name: 'Sumon Akter' }, 'add', 2],
  [{ name: 'Mr Rumi Akter' }, 'add', 2],
  [{ phone: '+8801899999999' }, 'correct', 1],
])('%o may be either, so the form asks, and is told to %s', async (change, earlier, guests) => {
  const { register, registered, newKey } = await start();
  const form = { ...RUMI, form_key: await newKey() };
  await register(form);
  const question = await register({ ...form, ...change });
  expect(question.status).toBe(409);
  expect(wordsOf(question)).toContain('already answered here as Rumi Akter');
  expect(await registered()).toMatchObject([{ name: RUMI.name, phone: '+8801700000111' }]);

  await times(2, () => register({ ...form, ...change, earlier }));
  expect(await registered()).toHaveLength(guests);
  expect(await registered()).toContainEqual(expect.objectContaining(change));
});

test("the form asks the event's questions, and needs an answer to the required", async () => {
  const { owner, event, register, registered, read, publicPath, newKey } = await start();
  const ask = async (question) =>
    (await owner.post(`/api/admin/events/${event.id}/questions`, question)).body;
  const choices = [{ label_en: 'Fish' }, { label_en: 'Beef' }];
  const meal = await ask({ kind: 'choice', label_en: 'Meal', is_required: true, choices });
  const song = await ask({ kind: 'text', label_en: 'Song' });
  expect(await read(publicPath)).toContain('Meal Fish Beef Song (optional)');

  const form = { ...RUMI, form_key: await newKey(), [`q_${song.id}`]: 'গান'.repeat(160) };
  for (const unanswered of [form, { ...form, [`q_${meal.id}`]: '' }]) {
    const refused = await register(unanswered);
    expect(refused.status).toBe(422);
    expect(wordsOf(refused)).toMatch(/Meal Please answer this question.*গানগান/);
  }
  expect(await registered()).toEqual([]);

  for (const { id, label_en } of meal.choices) {
    const { headers } = await register({ ...form, [`q_${meal.id}`]: id });
    expect(await read(headers.location)).toContain(`Meal ${label_en} Song গান`);
  }
  // A script knows only the fixed fields.
  expect((await register(person(1))).status).toBe(303);
});

test("a bare post sent twice is one guest, and its repeat is not given the guest's link", async () => {
  const { register, registered } = await start();
  const { location } = (await register(RUMI)).headers;
  const repeat = await register(RUMI);
  expect(wordsOf(repeat)).toContain('We already have this answer');
  expect(JSON.stringify([repeat.headers, repeat.body])).not.toContain(location);
  expect(await registered()).toHaveLength(1);
});

test("a listed guest's name and phone yield nothing of theirs, and the usual reply", async () => {
  const listed = { name: RUMI.name, phone: '+8801700000111', invitation: { status: 'declined' } };
  const { register, list, anyone, guest, path, newKey } = await start({}, listed);
  const before = await list({ source: 'admin' });
  const replies = [];
  for (const form of [RUMI, RUMI, { ...RUMI, phone: '01700000222' }]) {
    const { status, body, headers } = await register({ ...form, form_key: await newKey() });
    const page = (await anyone.get(headers.location)).body.replaceAll(headers.location, '');
    replies.push({ location: headers.location, seen: [status, body, Object.keys(headers), page] });
  }

  expect(new Set([path, ...replies.map(({ location }) => location)]).size).toBe(4);
  for (const { seen } of replies) expect(seen).toEqual(replies[2].seen);
  expect(JSON.stringify(replies)).not.toContain(guest.invitation.token);
  expect(await list({ source: 'admin' })).toEqual(before);
  expect(new Set((await list()).map(({ household_id }) => household_id)).size).toBe(4);
});

test('an import does not take a self-registered guest for its own', async () => {
  const { db, event, upload, guests } = await startImporting();
  await createGuest(db, event, { name: RUMI.name, phone: '+8801700000111', source: 'self' });
  await upload(`Name,Phone\n${RUMI.name},${RUMI.phone}`);
  expect((await guests()).map(({ source }) => source).sort()).toEqual(['import', 'self']);
});

test('simultaneous answers stop at the capacity, and an invited guest still gets in', async () => {
  const { register, summary, read, publicPath, answer, path } = await start({ capacity: 6 });
  const replies = await times(12, (n) => register(person(n)));
  expect(replies.filter(({ status }) => status === 303)).toHaveLength(3);
  expect(await read(publicPath)).toContain('every seat has been taken');
  expect((await answer(path, { answer: 'accept' })).status).toBe(303);
  expect(await summary()).toMatchObject({ head_count: 7, self_registered_head_count: 6 });
});

test('from their own page, the self-registered take more seats only while there is room', async () => {
  const { register, answer, summary, path } = await start({ capacity: 5 });
  const pages = await times(2, async (n) => (await register(person(n))).headers.location);
  const accept = (page, party_size) => answer(page, { answer: 'accept', party_size });

  const raises = await Promise.all(pages.map((page) => accept(page, 3)));
  expect(raises.map(({ status }) => status).sort()).toEqual([303, 422]);
  expect(wordsOf(raises.find(({ status }) => status === 422))).toContain('room for only 2');

  await answer(pages[0], { answer: 'decline' });
  expect((await accept(pages[1], 5)).status).toBe(303);
  expect((await accept(pages[0], 1)).status).toBe(422);
  // Overfilled by an invited guest, the event takes no seat back.
  await accept(path, 1);
  expect((await accept(pages[1], 5)).status).toBe(303);
  expect((await summary()).head_count).toBe(6);
});

test('400 people on one network answer in ten minutes, and the next has to wait', async () => {
  const { register, clock } = await start();
  for (let n = 0; n < 400; n++) expect((await register(person(n))).status).toBe(303);
  const refused = await register(RUMI);
  expect(refused.status).toBe(429);
  expect(refused.body).toContain(`value="${RUMI.name}"`);
  expect((await register(person(400), { from: '127.0.0.2' })).status).toBe(303);
  clock.advanceSeconds(600);
  expect((await register(RUMI)).status).toBe(303);
}, 120_000);

test('one mailbox is taken three times a day, however it is spelt', async () => {
  const { register } = await start();
  const statuses = [];
  for (const [n, local] of ['rumi', 'Ru.mi', 'rumi+1', 'rumi+2'].entries()) {
    statuses.push((await register({ ...person(n), email: `${local}@example.com` })).status);
  }
  expect(statuses).toEqual([303, 303, 303, 422]);
  expect((await register(person(3))).status).toBe(303);
});
