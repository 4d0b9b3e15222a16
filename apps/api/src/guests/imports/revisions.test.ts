import { readFileSync } from 'node:fs';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from './testing/importing.ts';

const sample = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url));
const OTHERS = 'Salma,01700000102,2\nRafi,01700000103,1';
const listWith = (rows) => `Name,Phone,Seats\n${rows}\n${OTHERS}`;
const KARIM = 'Karim,01700000101,2';
const PHONE = '+8801700000101';
const asked = ({ questions }) => questions.filter(({ can_wait }) => can_wait);

test.each([
  ['adds a phone', 'Karim,,2', KARIM, { phone: PHONE }],
  ['corrects a phone', 'Karim,0170,2', KARIM, { phone: PHONE }],
  ['blanks a phone', KARIM, 'Karim,,2', { phone: PHONE }],
  ['changes a phone', KARIM, 'Karim,01700000999,3', { phone: '+8801700000999', max_party_size: 3 }],
  ['respells a name', KARIM, 'Md. Kareem,01700000101,2', { name: 'Md. Kareem' }],
])('a revision that %s finds the household, with its answer', async (_, before, after, fields) => {
  const { upload, guests, owner } = await startImporting();
  await upload(listWith(before));
  const [{ id }] = await guests();
  await owner.put(`/api/admin/guests/${id}/rsvp`, { status: 'accepted', party_size: 2 });

  expect((await upload(listWith(after))).body).toMatchObject({ created: 0, problems: [] });
  expect(await guests()).toMatchObject([{ id, rsvp_status: 'accepted', ...fields }, {}, {}]);
  expect((await upload(listWith(after))).body).toMatchObject({ unchanged: 3 });
});

test.each([
  ['that has no phone', 'Rina Khala,,2', 'Reena Khala,,2'],
  ['and adds a phone', 'Rina Khala,,2', 'Reena Khala,01700000101,2'],
  ['and changes the phone', KARIM, 'Md. Kareem,01700000999,2'],
])('a revision that respells a name %s is asked about', async (_, before, after) => {
  const { upload, households } = await startImporting();
  await upload(listWith(before));
  const [{ id }] = (await households()).filter(({ name }) => before.startsWith(name));
  const revised = listWith(`${after}\nLipi Khala,,1`);

  const { body } = await upload(revised, { preview: true });
  expect(asked(body)).toMatchObject([{ id: 'who:2', answer: null }]);
  expect(body.problems).toMatchObject([{ row: 2, field: 'name' }]);
  const answers = { 'who:2': id };
  expect((await upload(revised, { answers })).body).toMatchObject({ created: 1, updated: 1 });
  expect((await upload(revised)).body).toMatchObject({ unchanged: 4, questions: [] });
});

test('a name like that of a row which is still in the file is someone new', async () => {
  const { upload } = await startImporting();
  await upload(listWith('Rina Khala,,2'));
  const { body } = await upload(listWith('Runa Khala,,2\nRina Khala,,2'));
  expect(body).toMatchObject({ created: 1, questions: [], problems: [] });
});

test('a list for no event is asked about, and its changed seats are reported', async () => {
  const { upload, event } = await startImporting();
  await upload(listWith(KARIM));
  const revised = listWith('Karim,01700000101,5');
  expect((await upload(revised, { to: null })).body).toMatchObject({
    questions: [{ id: 'event', answer: null }],
    problems: [{ row: 2, field: 'max_party_size', value: '5' }],
  });
  const { body } = await upload(revised, { to: null, answers: { event: event.id } });
  expect(body.rows[0].changes).toMatchObject([{ from: '2', to: '5' }]);
});

test('a revision may give every row a phone', async () => {
  const { upload } = await startImporting();
  await upload('Name,Seats\nKarim,2\nSalma,2\nRafi,1');
  expect((await upload(listWith(KARIM))).body).toMatchObject({ created: 0, updated: 3 });
});

test("a namesake in another file never takes a household's phone, and is asked about", async () => {
  const { upload, guests, owner, event } = await startImporting();
  await upload(listWith(KARIM));
  const other = 'Name,Phone,Seats\nLipi,01700000201,2\nMina,01700000202,2';
  await upload(other);
  const { body } = await upload(`${other}\nKarim,01700000203,2`);
  expect(body).toMatchObject({ created: 1, problems: [{ row: 4, field: 'name' }] });
  expect(asked(body)).toMatchObject([{ id: 'who:4', answer: null }]);
  expect((await guests()).filter(({ phone }) => phone === PHONE)).toHaveLength(1);
  expect((await owner.get(`/api/admin/events/${event.id}/duplicates`)).body.items).toMatchObject([
    { reason: 'unsure_import', guests: [{ name: 'Karim' }, { name: 'Karim' }] },
  ]);
});

test('a row that fits two absent rows is asked about, and the answer is remembered', async () => {
  const { upload, guests } = await startImporting();
  await upload(listWith(`${KARIM}\nKarim,01700000109,4`));
  const revised = listWith('Karim,01700000999,4');
  const [{ id, options }] = asked((await upload(revised, { preview: true })).body);
  expect(options).toHaveLength(3);

  const { value } = options.find(({ label }) => label.includes('109'));
  const { body } = await upload(revised, { answers: { [id]: value } });
  expect(body).toMatchObject({ created: 0, updated: 1, problems: [] });
  expect((await guests()).map(({ phone }) => phone)).toContain(PHONE);
  expect((await upload(revised)).body).toMatchObject({ unchanged: 3, questions: [] });
});

test('another name on the phone of an absent row is that row, unless the host says no', async () => {
  const { upload } = await startImporting();
  await upload(listWith(KARIM));
  const revised = listWith('Boro Mama,01700000101,2');
  expect((await upload(revised, { preview: true })).body).toMatchObject({ created: 0, updated: 1 });
  const { body } = await upload(revised, { answers: { 'who:2': 'new' } });
  expect(body).toMatchObject({ created: 1, updated: 0, problems: [] });
});

test.each(['imported', 'added by hand'])(
  'seats set by hand win for a household %s',
  async (how) => {
    const { upload, guests, edit, owner, event } = await startImporting();
    if (how === 'imported') await upload(listWith(KARIM));
    else await owner.post(`/api/admin/events/${event.id}/guests`, { name: 'Karim', phone: PHONE });
    await edit((await guests())[0], { max_party_size: 6 });
    const revised = listWith('Karim,01700000101,3');

    const preview = (await upload(revised, { preview: true })).body;
    const chosen = await upload(revised, {
      preview: true,
      answers: { [preview.questions[0].id]: 'file' },
    });
    expect(chosen.body.rows[0].changes).toMatchObject([{ from: '6', to: '3' }]);
    expect((await upload(revised)).body.problems).toMatchObject([
      { row: 2, field: 'max_party_size', value: '3', kept: '6' },
    ]);
    expect((await guests())[0].max_party_size).toBe(6);
  },
);

test.each(['imported', 'added by hand', 'revised'])(
  "the corrected phone of a household %s holds when another event's sheet has the old one",
  async (how) => {
    const { db, upload, guests, edit, event, households } = await startImporting();
    if (how === 'added by hand') await createGuest(db, event, { name: 'Karim', phone: PHONE });
    else await upload(listWith(KARIM));
    if (how === 'revised') await upload(listWith('Karim,01700000999,2'));
    else await edit((await guests())[0], { phone: '01700000999' });

    const { body } = await upload(listWith(KARIM), { to: await createEvent(db) });
    expect(body.problems).toEqual([]);
    expect(await households()).toMatchObject([
      { phone: '+8801700000999', guests: [{}, {}] },
      {},
      {},
    ]);
  },
);

test('the deleted stay deleted, also when revised, and an erased household comes back', async () => {
  const { db, upload, households, owner } = await startImporting();
  await upload(listWith(KARIM));
  const [karim, rafi, salma] = await households();
  await owner.delete(`/api/admin/guests/${karim.guests[0].id}`);
  await owner.delete(`/api/admin/households/${rafi.id}`);
  await owner.delete(`/api/admin/households/${salma.id}?erase=true`);

  const { body } = await upload(listWith('Karim,01700000999,2'));
  expect(body.rows).toMatchObject([
    { is_deleted: true },
    { outcome: 'created' },
    { is_deleted: true },
  ]);
  expect(body.problems.map(({ message }) => message)).toEqual([
    'This guest was deleted from Walima, and stays deleted. To have them again, add them under Guests.',
    'This guest was deleted, and stays deleted. To have them again, add them under Guests.',
  ]);
  const other = await upload(listWith(KARIM), { to: await createEvent(db) });
  expect(other.body).toMatchObject({ created: 2, rejected: 1, households: { created: 0 } });
});

test("a co-host's file matches only the households that she sees", async () => {
  const { db, upload, households, signInAs } = await startImporting();
  await upload(listWith(KARIM));
  const before = await households();
  const holud = await createEvent(db, { ceremony: 'holud' });
  const as = await signInAs('co_host', [holud]);

  const { body } = await upload(listWith('Karim,01700000101,5'), { as, to: null });
  expect(body).toMatchObject({ households: { created: 3 }, problems: [] });
  expect(asked(body)).toEqual([]);
  expect(await households()).toEqual(expect.arrayContaining(before));
  expect(await households(as)).toHaveLength(3);
});

test('rows with no event become households on no list, which a later sheet finds', async () => {
  const { db, upload, households } = await startImporting();
  await createEvent(db, { ceremony: 'holud', title_en: 'Holud' });
  expect((await upload(listWith('Driver,,1'), { to: null })).body).toMatchObject({ created: 3 });
  expect((await upload('Name,Holud\nLipi,y\nMina,', { to: null })).body).toMatchObject({
    created: 2,
  });
  const lists = async () => (await households()).map(({ guests }) => guests.length);
  expect(await lists()).toEqual([0, 1, 0, 0, 0]);
  await upload(listWith('Driver,,1'), { to: null, answers: { event: 'all' } });
  expect(await lists()).toEqual([2, 1, 0, 2, 2]);
});

test('a household that came on no list has the seats of its row when it is put on one', async () => {
  const { upload, households, guests, owner, event } = await startImporting();
  await upload('Name,Adults,Children\nKarim,2,3', { to: null });
  const [{ id }] = await households();
  await owner.put(`/api/admin/households/${id}/events/${event.id}`, {});
  expect(await guests()).toMatchObject([{ max_party_size: 5, children: 3 }]);
});

test('a revision renews the members, and those who stay are the same people', async () => {
  const { upload, households } = await startImporting();
  const file = 'Name,Phone,Side,Plus one name,Child name\nKarim,01700000101,Bride,Salma,Rafi';
  await upload(file);
  const [{ members }] = await households();
  await upload(file.replace('Rafi', 'Mina; Tuli'));
  expect(await households()).toMatchObject([
    {
      side: 'bride',
      members: [members[0], members[1], { name: 'Mina', is_child: true }, { name: 'Tuli' }],
      guests: [{ max_party_size: 4, children: 2 }],
    },
  ]);
});

test("a family's workbook and its revision give one household for each", async () => {
  const { db, upload, households } = await startImporting();
  for (const title_en of ['Holud', 'Mehedi', 'Wedding'])
    await createEvent(db, { ceremony: title_en.toLowerCase(), title_en });
  const named = async () => Object.fromEntries((await households()).map((one) => [one.name, one]));
  const first = (await upload(sample('family.xlsx'), { to: null })).body;
  expect([first.households.created, asked(first)]).toEqual([15, []]);
  const onTwo = { guests: [{}, {}] };
  expect(await named()).toMatchObject({ 'Rina Khala': onTwo, 'Habib Chacha': onTwo });

  const { body } = await upload(sample('family-revised.xlsx'), { to: null });
  expect(body).toMatchObject({ created: 1, updated: 3, households: { created: 1, updated: 3 } });
  expect(asked(body)).toMatchObject([{ text: expect.stringContaining('Farid'), answer: null }]);
  expect(await named()).toMatchObject({
    'Nabila Rahman': {},
    'Rina Khala': { phone: '+8801711000204' },
    'Shirin Sultana': { phone: '+8801711000209' },
    'Jamal Chowdhury': { guests: [{ max_party_size: 3 }] },
    'Farid Hossain': { phone: '+8801911000205', ...onTwo },
  });
});

test('a tick that a revision takes away is reported, and removes nobody', async () => {
  const { db, upload, households } = await startImporting();
  await createEvent(db, { ceremony: 'holud', title_en: 'Holud' });
  await upload('Name,Holud,Walima\nKarim,y,y\nSalma,,y\nRafi,y,', { to: null });
  const { body } = await upload('Name,Holud,Walima\nKarim,,y\nSalma,,y\nRafi,y,', { to: null });
  expect(body.problems).toMatchObject([{ row: 2, message: expect.stringContaining('at Holud') }]);
  expect((await households())[0].guests).toHaveLength(2);
});

test.each([
  ['Side', 'Bride', 'Groom'],
  ['Tags', "Bride's side", "Groom's side"],
])('a side that is revised in the %s column takes its tag with it', async (heading, was, is) => {
  const { upload, households, owner } = await startImporting();
  await upload(`Name,Phone,${heading}\nKarim,01700000101,${was}`);
  const [{ id, side, tags }] = await households();
  expect(side).toBe('bride');
  await owner.patch(`/api/admin/households/${id}`, { tags: [...tags, "bride's family"] });

  await upload(`Name,Phone,${heading}\nKarim,01700000101,${is}`);
  expect(await households()).toMatchObject([{ side: 'groom', tags: ["bride's family", is] }]);
});
