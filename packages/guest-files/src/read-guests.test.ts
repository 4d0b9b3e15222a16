import { checkGuest, Refusal } from '@dawat/domain';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readTable } from './formats/read-file.ts';
import { readGuests } from './read-guests.ts';

const read = async (content) => readGuests(readTable(Buffer.from(content)), { phoneRegion: 'BD' });
const guestsOf = async (content) => (await read(content)).rows.map(({ guest }) => guest);
const KARIM = { name: 'Abdul Karim', phone: '+8801700000101' };
const OTHER = 'Other phone: +8801700000102';

test.each([
  [
    'a title without separators',
    'Our wedding\nCall 01700000100\n\nName;Phone\nAbdul Karim;01700000101',
  ],
  ["Excel's separator line", 'sep=;\r\nName;Phone\r\nAbdul Karim;01700000101\r\n'],
  ['a title of two cells', 'Walima list,Dhaka\nName,Phone,Email\nAbdul Karim,01700000101'],
  ['mixed line ends', 'List\rName,Phone\r\nAbdul Karim,01700000101\n'],
  ['no headings', 'Guest list\n1,01700000101,Abdul Karim'],
  ['headings in another language', 'Nom,Portable\nAbdul Karim,01700000101'],
  ['headings in both languages', 'SL,Name (নাম),মোবাইল নং / Mobile\n1,Abdul Karim,01700000101'],
  ['an unknown heading over the names', 'Who,UK or BD mobile\nAbdul Karim,01700000101'],
  ['a name and a surname', 'Surname,Name,Cell\nKarim,Abdul,01700000101'],
  ["a father's name", "Father's name,Name,Phone\nRahim,Abdul Karim,01700000101"],
  ['repeated headings and a total', 'Name,Phone\nAbdul Karim,01700000101\nname,phone\nমোট: ১ ,'],
  ['a total to the right of its sum', 'SL,Name,Phone\n1,Abdul Karim,01700000101\n1,Total,'],
  ['a guarded phone and a placeholder', "Name,Phone,Email\nAbdul Karim,'+8801700000101,N/A"],
])('reads a list with %s', async (_kind, text) => {
  expect(await guestsOf(text)).toEqual([KARIM]);
});

test.each([
  ['Phone', '1700000101.0', { phone: KARIM.phone }],
  ['Phone', '01700000101 or 01700000102', { phone: KARIM.phone, note: OTHER }],
  ['Phone', '01700-000101 01700-000102', { phone: KARIM.phone, note: OTHER }],
  ['Phone', '01700000101 (home)', { phone: KARIM.phone }],
  [
    'Phone',
    '0170 / 01700000101',
    { phone: KARIM.phone, note: 'Phone: 0170 / 01700000101' },
    'phone',
  ],
  ['Phone', '8,80171E+12', { note: 'Phone: 8,80171E+12' }, 'phone'],
  ['Phone', '8801710000000', { phone: '+8801710000000' }, 'phone'],
  ['Email', 'Karim <K@example.com>', { email: 'k@example.com' }],
  ['Email', 'abdul karim@example.com', { note: 'Email: abdul karim@example.com' }, 'email'],
  ['Seats', '৪ জন', { invitation_type: 'family', max_party_size: 4 }],
  ['Guests', '2+1', { invitation_type: 'family', max_party_size: 3 }],
  ['Seats', '４', { invitation_type: 'family', max_party_size: 4 }],
  ['Seats', '3-4', { note: 'Seats: 3-4' }, 'max_party_size'],
  ['Seats', '0', {}, 'max_party_size'],
  ['Plus one', 'Yes', { invitation_type: 'family', max_party_size: 2 }],
  ['Plus one', 'No', {}],
  ['ভাষা', 'বাংলা', { preferred_locale: 'bn' }],
  ['Labels', '* myContacts ::: Family', { tags: ['Family'] }],
  ['Address', '???? ?????', {}, 'postal_address'],
])('under %s, reads "%s"', async (heading, cell, fields, problem = undefined) => {
  const { rows } = await read(`Name,${heading}\nKarim,"${cell}"`);
  expect(rows[0].guest).toEqual({ name: 'Karim', ...fields });
  expect(rows[0].problems.map(({ field }) => field)).toEqual(problem ? [problem] : []);
});

test("reads Joy's export, and lists the columns that it leaves out", async () => {
  const { rows, columns } = await read(
    'first name,last name,phone number,party,number of plus ones,address 1,city,meal\nAbdul,Karim,+8801700000101,17,1,4 Lake Road,Dhaka,Fish',
  );
  expect(rows[0].guest).toMatchObject({
    ...KARIM,
    max_party_size: 2,
    postal_address: '4 Lake Road, Dhaka',
  });
  expect(columns.filter(({ field }) => !field).map(({ heading }) => heading)).toEqual(['meal']);
});

test('numbers rows as a spreadsheet does, and rejects only the garbled names', async () => {
  const { rows } = await read('Name,Note\n\nKarim,"two\nlines"\n???? ???,\nà¦°à¦¹à¦¿à¦®à¦¾,');
  expect(rows.map(({ row, guest }) => [row, guest?.name])).toEqual([
    [3, 'Karim'],
    [4, undefined],
    [5, undefined],
  ]);
});

test.each([
  ['garbled_text', Buffer.from('Name\nRenée', 'latin1')],
  ['garbled_text', Buffer.from('Name\nKarim', 'utf16le')],
  ['broken_quotes', 'Name,Phone\n"Karim,01700000101\nSalma,01700000102'],
  ['too_many_columns', 'a,'.repeat(501)],
  ['too_many_columns', `a${','.repeat(5_000)}b`],
  ['no_guests', ''],
  ['no_guests', `${','.repeat(5_000)}\n,,\n`],
])('refuses a file as %s', async (code, content) => {
  await expect(read(content)).rejects.toMatchObject({ code });
});

const cell = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 8 }),
  fc.string(),
  fc.constantFrom(
    '',
    'Name',
    'Phone',
    'Seats',
    'Tags',
    'Note',
    'Total',
    'Karim',
    'রহিমা',
    '3',
    '01700000101',
    'a@example.com',
  ),
);

test('any table is refused with a message, or has each row accounted for and each guest valid', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(cell, { maxLength: 5 })),
      fc.constantFrom(',', ';', '\t'),
      async (cells, delimiter) => {
        const bytes = Buffer.from(Papa.unparse(cells, { delimiter }));
        const file = await read(bytes).catch((error) => error);
        if (file instanceof Error) return void expect(file).toBeInstanceOf(Refusal);
        const numbers = [...file.rows, ...file.skipped].map(({ row }) => row).sort((a, b) => a - b);
        expect(numbers).toEqual(readTable(bytes).flatMap(({ number }) => number || []));
        for (const { guest, problems } of file.rows) {
          if (guest) expect(checkGuest(guest, 'BD').errors).toEqual([]);
          else expect(problems).not.toEqual([]);
        }
      },
    ),
    { seed: 2, numRuns: 500 },
  ));
