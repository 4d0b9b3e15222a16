import { createEvent, createGuest } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startImporting } from '../imports/testing/importing.ts';

const maybe = (...values) => fc.constantFrom(null, ...values);
const seats = fc.constantFrom(['single', 1], ['family', 1], ['family', 4], ['family', 500]);
// Few values, so that guests often share a name and a contact.
const list = fc.array(
  fc.tuple(
    fc.record({
      name: fc.constantFrom('Karim', 'karim', 'র‍্যাব; খাতুন', '=SUM(A1)', 'Dr "Tuli", <MD> & co'),
      phone: maybe('+8801700000101', '+442079460101'),
      email: maybe('a@example.com', 'b@example.com'),
      postal_address: maybe('House 1, Road 2\nঢাকা', '007'),
      preferred_locale: fc.constantFrom('en', 'bn'),
      known_as: maybe('@mama', "'90s friend", '="x"'),
      tags: fc.subarray(["'90s", 'Dhaka, north', 'a|b', '* star', '"VIP"', 'সিলেট']),
      note: maybe('-1+1\n\nsecond\tline', '1E5', "''=x"),
      source: fc.constantFrom('admin', 'import', 'self'),
    }),
    seats,
  ),
  // Few long lists, since each workbook that is read starts a thread.
  { minLength: 15, maxLength: 30 },
);

test.each(['csv', 'xlsx'])('importing a %s export gives the same guests', async (format) => {
  const { db, owner } = await startImporting();
  const stored = async (event) =>
    (await owner.get('/api/admin/guests', { event_id: event.id })).body.items;
  async function upload(event, bytes) {
    const form = new FormData();
    form.set('file', new Blob([bytes]), `guests.${format}`);
    return (await owner.post(`/api/admin/events/${event.id}/guest-imports`, form)).body;
  }

  await fc.assert(
    fc.asyncProperty(list, async (rows) => {
      const [event, empty] = [await createEvent(db), await createEvent(db)];
      const guests = rows.map(([guest, [invitation_type, max_party_size]]) => ({
        ...guest,
        invitation_type,
        max_party_size,
      }));
      for (const guest of guests) await createGuest(db, event, guest);
      const before = await stored(event);
      const { bytes } = await owner.get(`/api/admin/events/${event.id}/guest-export`, { format });
      const unchanged = { unchanged: guests.length, problems: [] };

      expect(await upload(event, bytes)).toMatchObject(unchanged);
      expect(await stored(event)).toEqual(before);

      const fields = Object.keys(guests[0]).filter((field) => field !== 'source');
      const detailsOf = (guests) => guests.map((guest) => JSON.stringify(guest, fields)).sort();
      expect(await upload(empty, bytes)).toMatchObject({ created: guests.length, problems: [] });
      // These self-registered guests have asked for no seat but their own.
      const promised = guests.map((guest) =>
        guest.source === 'self' ? { ...guest, max_party_size: 1 } : guest,
      );
      expect(detailsOf(await stored(empty))).toEqual(detailsOf(promised));
      expect(await upload(empty, bytes)).toMatchObject(unchanged);
    }),
    { seed: 5, numRuns: 3, endOnFailure: true },
  );
});

async function startWithExport() {
  const app = await startImporting();
  const route = `/api/admin/events/${app.event.id}/guest-export`;
  return { ...app, exported: async () => (await app.owner.get(route, { format: 'csv' })).body };
}

test('an edited export changes its cells, and the first file is still recognised', async () => {
  const { upload, guests, edit, exported } = await startWithExport();
  const first = 'Name,Phone\nKarim,01700000101';
  await upload(first);
  await edit((await guests())[0], { phone: '01700000999' });

  const { body } = await upload((await exported()).replace('English', 'Bangla'));
  expect(body.rows).toMatchObject([{ changed_fields: ['preferred_locale'] }]);
  expect((await upload(first)).body).toMatchObject({ unchanged: 1 });
  expect(await guests()).toMatchObject([{ phone: '+8801700000999', preferred_locale: 'bn' }]);
});

const KARIM =
  'Name,Phone,Email,Seats,Tags,Note\nKarim,01700000101,k@example.com,4,office,Call first';
const CORRECTIONS = {
  name: 'Abdul Karim',
  phone: '+8801700000999',
  email: null,
  preferred_locale: 'bn',
  max_party_size: 2,
  tags: [],
  note: null,
};

test('an old export undoes no correction, even of a name and both contacts', async () => {
  const { db, event, upload, guests, edit, exported } = await startWithExport();
  await createGuest(db, event, { name: 'Salma', phone: '+8801700000102', note: 'Typed in' });
  await upload(KARIM);
  const old = await exported();
  for (const guest of await guests())
    await edit(guest, { ...CORRECTIONS, invitation_type: 'family' });
  const corrected = await guests();

  expect((await upload(old)).body).toMatchObject({ unchanged: 2, problems: [] });
  expect(await guests()).toEqual(corrected);
});

test("an old export undoes no correction by way of the person's other event", async () => {
  const { db, owner, event, upload, guests, edit } = await startWithExport();
  const holud = await createEvent(db);
  const fields = { name: 'Karim', phone: '+8801700000101', email: 'wrong@example.com' };
  const { id } = await createGuest(db, holud, fields);
  await owner.post(`/api/admin/events/${event.id}/linked-guests`, { guest_ids: [id] });
  const old = await owner.get(`/api/admin/events/${holud.id}/guest-export`, { format: 'csv' });
  await edit({ id }, { email: 'right@example.com' });

  expect((await upload(old.body)).body).toMatchObject({ unchanged: 1 });
  expect(await guests()).toMatchObject([{ email: 'right@example.com' }]);
});

test('a cell that was changed both in an export and on the list is reported, and the list wins', async () => {
  const { upload, guests, edit, exported } = await startWithExport();
  await upload(KARIM);
  const file = (await exported()).replace('k@', 'file@').replace('Family,4', 'Family,6');
  await edit((await guests())[0], { email: 'list@example.com' });

  expect((await upload(file)).body.problems).toMatchObject([
    { row: 2, field: 'email', value: 'file@example.com' },
  ]);
  expect(await guests()).toMatchObject([{ email: 'list@example.com', max_party_size: 6 }]);
});

test('each edit in an export counts once, and displaces no other file', async () => {
  const { upload, guests, edit, exported } = await startWithExport();
  await upload(KARIM);
  const file = await exported();
  const withSeats = (text, seats) => text.replace('Family,4', `Family,${seats}`);
  async function seatsAfter(text) {
    expect((await upload(text)).body).toMatchObject({ created: 0, problems: [] });
    return (await guests())[0].max_party_size;
  }

  expect(await seatsAfter(withSeats(file, 6))).toBe(6);
  expect(await seatsAfter(withSeats(file, 7))).toBe(7);
  expect(await seatsAfter(file)).toBe(7);
  expect(await seatsAfter(KARIM)).toBe(7);
  await edit((await guests())[0], { max_party_size: 4 });
  expect(await seatsAfter(withSeats(file, 7))).toBe(4);
  expect(await seatsAfter(withSeats(await exported(), 7))).toBe(7);
});

test('a row typed over is someone new, and a guest typed again is not', async () => {
  const { upload, guests, exported } = await startWithExport();
  await upload('Name,Phone\nKarim,01700000101');
  const file = await exported();
  await upload(file.replace('Karim', 'Salma').replace('0101"', '0102"'));
  await upload(`${file}Karim,01700000101`);
  expect(await guests()).toMatchObject([
    { name: 'Karim', phone: '+8801700000101' },
    { name: 'Salma', phone: '+8801700000102' },
  ]);
});

test.each([
  ['with a phone', '0102"'],
  ['with the same phone', '0101"'],
])('a guest typed over a copied row %s never takes the edits of its owner', async (_, phone) => {
  const { upload, guests, exported } = await startWithExport();
  await upload(KARIM);
  const file = await exported();
  const [, row] = file.trimEnd().split('\r\n');
  await upload(`${file}${row.replace('Karim', 'Zakir').replace('0101"', phone)}`);

  const edited = (await exported()).replace('Family,4', 'Family,6');
  expect((await upload(edited)).body).toMatchObject({ created: 0, updated: 1, problems: [] });
  expect(await guests()).toMatchObject([
    { name: 'Karim', max_party_size: 6 },
    { name: 'Zakir', max_party_size: 4 },
  ]);
});

test('a Dawat ID without its checksums still says whose row it is', async () => {
  const { db, event, upload, guests, exported } = await startWithExport();
  await createGuest(db, event, { name: 'Salma', email: 'old@example.com', source: 'self' });
  const file = (await exported()).replace(/\/[\da-z]{55}/, '').replace('old@', 'new@');
  expect((await upload(file)).body).toMatchObject({
    created: 0,
    problems: [{ value: 'new@example.com', kept: 'old@example.com' }],
  });
  expect(await guests()).toHaveLength(1);
});

test("answers to questions are not taken for the guest's details", async () => {
  const { upload, guests } = await startWithExport();
  await upload("Name,People coming,Answer: Driver's phone\nKarim,3,01700000101");
  expect(await guests()).toMatchObject([{ phone: null, max_party_size: 1 }]);
});

test('every column of the template is imported', async () => {
  const { upload, owner } = await startImporting();
  const template = await owner.get('/api/admin/guest-template', { format: 'csv' });
  const { body } = await upload(`${template.body}Karim`);
  expect(body).toMatchObject({ created: 1 });
  expect(body.columns.filter(({ field }) => field)).toHaveLength(10);
});

test("of the whole wedding's export too, only the edited cells count", async () => {
  const { db, owner, event, upload, households, edit } = await startWithExport();
  const holud = await createEvent(db, { ceremony: 'holud', title_en: 'Holud', title_bn: null });
  const members = [{ name: 'Karim, MD' }, { name: 'Zoë', is_child: true }];
  const guests = [event, holud].map(({ id }, at) => ({ event_id: id, max_party_size: 4 + at }));
  await owner.post('/api/admin/households', { name: 'Karim', side: 'bride', members, guests });
  await owner.post('/api/admin/households', { name: 'Unlisted', side: 'both' });
  const file = (await owner.get('/api/admin/household-export', { format: 'csv' })).body;
  const at = ({ guests }, { id }) => guests.find(({ event_id }) => event_id === id);
  const [karim] = await households();
  await edit(at(karim, event), { max_party_size: 9, side: 'groom' });
  const corrected = await households();

  expect((await upload(file, { to: null })).body).toMatchObject({ unchanged: 2, problems: [] });
  expect(await households()).toEqual(corrected);
  const edited = file.replace(',5,', ',7,').replace('Zoë', 'Zara');
  expect((await upload(edited, { to: null })).body).toMatchObject({ updated: 1, problems: [] });
  const [revised] = await households();
  expect([at(revised, event), at(revised, holud)]).toMatchObject([
    { max_party_size: 9, side: 'groom' },
    { max_party_size: 7 },
  ]);
  expect(revised.members).toMatchObject([karim.members[0], { name: 'Zara', is_child: true }]);
});

test("in the whole wedding's export a 1 is one seat, and an emptied cell is reported", async () => {
  const { owner, event, upload, guests } = await startImporting();
  const seats = [{ event_id: event.id, max_party_size: 2 }];
  await owner.post('/api/admin/households', { name: 'Karim', guests: seats });
  await owner.post('/api/admin/households', { name: 'Salma', guests: seats });
  const file = (await owner.get('/api/admin/household-export', { format: 'csv' })).body;

  const { body } = await upload(file.replace(',2,', ',1,').replace(',2,', ',,'), { to: null });
  expect(body.problems).toMatchObject([{ row: 3, message: expect.stringContaining('at Walima') }]);
  expect(await guests()).toMatchObject([{ max_party_size: 1 }, { max_party_size: 2 }]);
});
