import fc from 'fast-check';
import { expect, test } from 'vitest';
import { placeOf } from './places.ts';
import { readGuestSheet } from './read-sheets.ts';
import { row, workbook } from './testing/workbooks.ts';

const event = (id, ceremony) => ({ id, ceremony, title_en: id, title_bn: null });
const EVENTS = [event('Holud', 'holud'), event('Wedding', 'wedding'), event('Walima', 'walima')];
const read = (content, options) =>
  readGuestSheet(Buffer.from(content), {
    phoneRegion: 'BD',
    events: EVENTS,
    eventId: 'Walima',
    ...options,
  });
const guestsOf = async (content, options) =>
  (await read(content, options)).rows.map(({ guest }) => guest);
const adult = (name) => ({ name, is_child: false });
const child = (name) => ({ name, is_child: true });

test("Zola's partner and child columns are members, and a Guest is an unnamed seat", async () => {
  const guests = await guestsOf(
    `Total Definitely Invited,Title,First Name,Last Name,Partner Title,Partner First Name,Partner Last Name,Child 1 First Name,Child 1 Last Name,Child 2 First Name,Child 2 Last Name
4,Mr.,John,Miller,Mrs.,Emily,Miller,Ava,,Tom,Reed
2,,Shirin,Akter,,Guest,,,,,
1,,Rafi,Islam,,,,,,,`,
  );
  expect(
    guests.map(({ name, max_party_size, members, children }) => [
      name,
      max_party_size,
      members,
      children,
    ]),
  ).toEqual([
    [
      'Mr. John Miller',
      4,
      [adult('John Miller'), adult('Emily Miller'), child('Ava'), child('Tom Reed')],
      2,
    ],
    ['Shirin Akter', 2, [adult('Shirin Akter')], 0],
    ['Rafi Islam', 1, undefined, 0],
  ]);
});

test.each([
  ['Adults,Children', '2,3', 5, 3],
  ['No. of adults,How many kids?', '2,1', 3, 1],
  ['Total,Adults,Children', '6,2,3', 6, 3],
  ['Children', '2', 3, 2],
  ['Male,Female,Kids', '1,2,0', 3, 0],
  ['Plus one,Plus one name', 'Yes,Salma', 2, undefined],
])('%s of %s gives %i seats', async (headings, cells, seats, children) => {
  const [guest] = await guestsOf(`Name,${headings}\nKarim,${cells}`);
  expect([guest.max_party_size, guest.children]).toEqual([seats, children]);
});

test('a Party column joins rows into households, and loses no contact', async () => {
  const { rows, skipped } = await read(`First Name,Last Name,Party,Phone,Street Address 1
Abdul,Karim,Karim Family,01700000101,Road 2
Salma,Karim,Karim Family,01700000102,Road 2
Guest,,Shirin Akter & Guest,,
Shirin,Akter,Shirin Akter & Guest,01700000103,
Rafi,Islam,Rafi & Plus One,,
Plus,One,Rafi & Plus One,,
Fazlul,Karim,Karim Family,,Road 9
Guest,,,,`);
  expect(
    rows.map(({ row, guest }) => [row, guest?.name, guest?.max_party_size, guest?.members]),
  ).toEqual([
    [2, 'Abdul Karim', 2, [adult('Abdul Karim'), adult('Salma Karim')]],
    [5, 'Shirin Akter', 2, [adult('Shirin Akter')]],
    [6, 'Rafi Islam', 2, [adult('Rafi Islam')]],
    [8, 'Fazlul Karim', undefined, undefined],
    [9, undefined, undefined, undefined],
  ]);
  expect(rows[0].guest).toMatchObject({
    phone: '+8801700000101',
    note: 'Salma Karim: +8801700000102',
  });
  expect(skipped.filter(({ reason }) => reason === 'member').map(({ row }) => row)).toEqual([
    3, 4, 7,
  ]);
});

test.each([
  ['sizes', 'First name,Party\nKarim,2\nSalma,2'],
  ['sides', 'First name,Party\nKarim,Bride\nSalma,Bride'],
  ['groups', 'Name,Party\nKarim,Office\nSalma,Office'],
])('a Party column of %s joins nobody', async (_kind, text) => {
  expect(await guestsOf(text)).toHaveLength(2);
});

test('in any order, parties keep every seat and every name', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(4), fc.boolean()), { maxLength: 10 }),
      async (others) => {
        const people = [...others, ...[0, 1, 2, 3, 4].map((party) => [party, true])];
        const lines = people.map(
          ([party, isNamed], at) => `${isNamed ? `Karim ${at}` : 'Guest'},P${party}`,
        );
        const guests = await guestsOf(['First name,Party', ...lines].join('\n'));
        expect(guests).toHaveLength(5);
        expect(guests.reduce((seats, guest) => seats + (guest.max_party_size ?? 1), 0)).toBe(
          people.length,
        );
        expect(
          guests
            .flatMap((guest) => guest.members ?? guest)
            .map(({ name }) => name)
            .sort(),
        ).toEqual(people.flatMap(([, isNamed], at) => (isNamed ? `Karim ${at}` : [])).sort());
      },
    ),
    { seed: 3, numRuns: 100 },
  ));

test.each([
  ["Bride's side", 'bride'],
  ['বরের পক্ষ', 'groom'],
  ['কনেপক্ষ', 'bride'],
  ['Bride & Groom', 'both'],
  ["Mother's", undefined],
])('the side %s is %s, and stays a tag', async (cell, side) => {
  expect(await guestsOf(`Name,Side\nKarim,${cell}`)).toEqual([
    { name: 'Karim', side, tags: [cell] },
  ]);
});

const list = (name) => row(1, 'Name', 'Phone') + row(2, name, 1700000101);
const destinations = ({ rows }) =>
  rows.map(({ guest, ticks }) => `${guest.name}: ${[...(ticks?.keys() ?? [])]}`);

test('each sheet goes to the event that it is named for, and any other is asked about', async () => {
  const bytes = workbook({
    Notes: row(1, 'Ask Abbu'),
    'গায়ে হলুদ': list('A'),
    'Reception list': list('B'),
    Office: list('C'),
  });
  const file = await read(bytes);
  expect(destinations(file)).toEqual(['A: Holud', 'B: Walima']);
  expect(file.rows.map(({ row }) => placeOf(row, file.lists))).toEqual([
    { sheet: 'গায়ে হলুদ', row: 2 },
    { sheet: 'Reception list', row: 2 },
  ]);
  expect(file.questions.map(({ answer }) => answer)).toEqual(['Holud', 'Walima', null, 'none']);
  expect(file.problems).toMatchObject([{ message: expect.stringContaining('Office') }]);

  const answers = { 'sheet:Office': 'Wedding', 'sheet:গায়ে হলুদ': 'none' };
  const answered = await read(bytes, { answers, mapping: { 'Office!B': null } });
  expect([destinations(answered), answered.problems]).toEqual([['B: Walima', 'C: Wedding'], []]);
  expect(answered.rows.map(({ guest }) => guest.phone)).toEqual(['+8801700000101', undefined]);
  expect(destinations(await read(bytes, { sheet: 'গায়ে হলুদ' }))).toEqual(['A: ']);
});

test.each([
  [
    'two events fit a name',
    { Holud: list('A'), Walima: list('B') },
    [...EVENTS.slice(1), event('Hers', 'holud'), event('His', 'holud')],
    ['B: Walima'],
  ],
  [
    'no sheet is for an event of the reader',
    { Holud: list('A'), Akd: list('B') },
    EVENTS.slice(2),
    [],
  ],
  [
    'only one is filled in',
    { Holud: list('A'), Walima: row(1, 'Name', 'Phone') },
    EVENTS,
    ['A: Holud'],
  ],
  [
    'one has names alone',
    { Holud: row(1, 'Karim'), Walima: list('B') },
    EVENTS,
    ['Karim: Holud', 'B: Walima'],
  ],
  ['none is named for an event', { Sheet1: list('A'), Sheet2: list('B') }, EVENTS, ['A: Walima']],
])('no sheet goes to the wrong event where %s', async (_case, sheets, events, expected) => {
  expect(destinations(await read(workbook(sheets), { events }))).toEqual(expected);
});

test('each member gets their own last name, in any order of columns', async () => {
  const [{ members }] = await guestsOf(
    'Name,Partner first name,Child 1 last name,Partner last name,Child 1 first name\nJohn,Emily,Reed,Miller,Ava',
  );
  expect(members).toEqual([adult('John'), adult('Emily Miller'), child('Ava Reed')]);
});
