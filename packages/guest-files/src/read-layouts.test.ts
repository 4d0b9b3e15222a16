import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGuestSheet } from './read-sheets.ts';
import { row, workbookFiles, zip } from './testing/workbooks.ts';

const events = [{ id: 'holud', ceremony: 'holud', title_en: 'Holud', title_bn: null }];
const read = (content, options) =>
  readGuestSheet(Buffer.from(content), { phoneRegion: 'BD', events, eventId: 'holud', ...options });
const guestsOf = async (content, options) =>
  (await read(content, options)).rows.map(({ guest }) => guest);
const namesOf = async (content, options) =>
  (await guestsOf(content, options)).map((guest) => guest?.name);
const PHONE = '+8801700000101';

const NOT_GUESTS = [
  "Bride's side,,",
  'বরের পক্ষ,,',
  'Table 1,,',
  'Table 2,,8',
  'টেবিল ৩,,',
  'Sylhet cousins,,',
  'Office:,,',
  '--- Dhaka ---,,',
  'Subtotal,,4',
  'Sylhet total,,7',
  'Total (groom),,7',
  'কনের পক্ষ মোট,,৭',
  "Groom's side,Total,7",
];
const GUESTS = [
  'Imam Saheb,,',
  'Karim family,,',
  'Karim and friends,,',
  'Office friends,,10',
  'Total Gas Ltd,,2',
  'Table 1,01700000102,',
  'Karim,01700000101,4',
];

test('among any headings and subtotals, exactly the guests are read', () =>
  fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...NOT_GUESTS, ...GUESTS)), async (more) => {
      const lines = [...more, 'Salma,01700000103,2'];
      expect(await namesOf(['Name,Phone,Seats', ...lines].join('\n'))).toEqual(
        lines.filter((line) => !NOT_GUESTS.includes(line)).map((line) => line.split(',')[0]),
      );
    }),
    { seed: 4, numRuns: 200 },
  ));

test('headings are offered as sides and tags, and used only if accepted', async () => {
  const text = "Bride's side\nName,Phone\nA,01700000101\nবরের পক্ষ,\nOffice:,\nB,\nTable 2,\nC,";
  const marks = async (headings) =>
    (await guestsOf(text, { answers: { headings } })).map(
      ({ side, tags = [] }) => `${side} ${tags}`,
    );
  expect((await read(text)).questions).toMatchObject([{ id: 'headings', answer: 'none' }]);
  expect(await marks(undefined)).toEqual(Array(3).fill('undefined '));
  expect(await marks('sides')).toEqual(['bride ', 'groom Office', 'groom Table 2']);
  expect((await marks('tags'))[0]).toBe("undefined Bride's side");
  expect(await marks('guests')).toHaveLength(6);
  await expect(marks('all')).rejects.toMatchObject({ errors: [{ field: 'answers.headings' }] });
  expect(
    await guestsOf('Office:\nKarim 01700000101', { answers: { headings: 'tags' } }),
  ).toMatchObject([{ tags: ['Office'] }]);
});

test('a cell merged across the list is a heading, and one merged over an empty column is not', async () => {
  const files = workbookFiles({
    List:
      row(1, 'Name', '', 'Phone') +
      row(2, 'Mama bari') +
      row(3, 'Imam Saheb') +
      row(4, 'Karim', '', 1700000101),
  });
  files['xl/s0.xml'] = files['xl/s0.xml'].replace(
    '</sheetData>',
    '$&<mergeCells><mergeCell ref="A2:C2"/><mergeCell ref="A3:B3"/></mergeCells>',
  );
  expect(await namesOf(zip(files))).toEqual(['Imam Saheb', 'Karim']);
});

test.each([
  'Total members',
  'No. of Pax',
  'How many people will attend?',
  'মোট জন',
  '# of attendees',
  'Guests invited',
  'কতজন আসবেন?',
  'Number of people (including you)',
])('%s heads the seats', async (heading) => {
  expect(await guestsOf(`Name,${heading}\nKarim,4`)).toMatchObject([{ max_party_size: 4 }]);
});

test.each([
  'Name,Mobile,Guests,\n,,Adults,Children\nAbdul Karim,01700000101,2,3',
  'Name,,Mobile,Seats\nFirst,Last,,\nAbdul,Karim,01700000101,5',
  'Who,Contact details,,Seats\nName,Mobile,Email,\nAbdul Karim,01700000101,,5',
])('reads the two rows of headings of %j', async (text) => {
  expect(await guestsOf(text)).toMatchObject([
    { name: 'Abdul Karim', phone: PHONE, max_party_size: 5 },
  ]);
});

test('a first guest whose cells read like headings is a guest', async () => {
  expect(await namesOf('Name,Phone,Gender\nMehedi,,Male')).toEqual(['Mehedi']);
});

test("an event's adults and children are added up", async () => {
  const { rows } = await read('Name,Holud,\n,Adults,Children\nKarim,2,3');
  expect([...rows[0].ticks]).toEqual([['holud', 5]]);
});

test.each([
  ['Coming with', '4', 'max_party_size', { max_party_size: 4 }],
  ['Guests at table', '4', 'max_party_size', { max_party_size: 4 }],
  ['Referred by', '01700000102', 'other_phone', { note: 'Other phone: +8801700000102' }],
])(
  'the unused column %s is pointed out until it is settled',
  async (heading, cell, answer, fields) => {
    const text = `SL,Name,Phone,${heading}\n1,Karim,01700000101,${cell}`;
    expect(await read(text)).toMatchObject({
      questions: [{ id: 'column:D' }],
      problems: [{ row: 2 }],
    });
    expect(await read(text, { answers: { 'column:D': answer } })).toMatchObject({
      rows: [{ guest: fields }],
      problems: [],
    });
    expect(await read(text, { mapping: { D: null } })).toMatchObject({
      questions: [],
      problems: [],
    });
  },
);

test.each([
  [
    'Mailing address,Address 1,City,Country',
    '"12 Lake Rd, Dhaka 1205",12 Lake Road,Dhaka,BD',
    '12 Lake Rd, Dhaka 1205',
  ],
  ['Address,City,Postcode', '"Road 2, Dhaka",Dhaka,1205', 'Road 2, Dhaka, 1205'],
  ['Address,Street,City', 'Road 2 Dhaka,Road 2,Dhaka', 'Road 2 Dhaka'],
  ['Address,City', '12 Dhaka Road,Dhaka', '12 Dhaka Road, Dhaka'],
  ['Mailing address,Address 1,City', ',Road 2,Dhaka', 'Road 2, Dhaka'],
])('an address under %s is said once', async (headings, cells, address) => {
  expect((await guestsOf(`Name,${headings}\nKarim,${cells}`))[0].postal_address).toBe(address);
});

test.each(['Email/Phone Number', 'Contact', 'Phone or e-mail'])(
  '%s may hold either or both',
  async (heading) => {
    const email = 'k@example.com';
    const { rows } = await read(
      `Name,${heading}\nA,${email}\nB,(+88) 01700-000101\nC,01700 000101 / ${email}`,
    );
    expect(rows.map(({ guest }) => guest)).toEqual([
      { name: 'A', email },
      { name: 'B', phone: PHONE },
      { name: 'C', email, phone: PHONE },
    ]);
    expect(rows.flatMap(({ problems }) => problems)).toEqual([]);
  },
);

test.each([
  ['renee@Müller.example', 'renee@xn--mller-kva.example'],
  ['karim@example.comআর', undefined],
  ['renée@example.com', undefined],
])('the address %s is %s', async (typed, email) => {
  expect((await guestsOf(`Name,Email\nRenee,${typed}`))[0].email).toBe(email);
});

test.each([
  'Name\nKarim\niwngv LvZzb',
  'Name,Address\nkvwnb,†gvnv¤§`cyi',
  'bvg,Phone\nkvwnb,01700000101',
])('Bijoy in %j refuses the file', async (text) => {
  await expect(read(text)).rejects.toMatchObject({
    message: expect.stringContaining('Bijoy to Unicode'),
  });
});

test('a dagger before a name is no Bijoy', async () => {
  expect(await guestsOf('Name,Note\nSalma,Widow of †Tanvir')).toHaveLength(1);
});

test('an x beside real ticks is asked about, and reported until it is answered', async () => {
  const text = 'Name,Holud\nA,✓\nB,x\nC,\nD,';
  const unasked = await read(text);
  expect(unasked.questions).toMatchObject([{ id: 'x', answer: null }]);
  expect(unasked.rows[1].problems).toMatchObject([{ value: 'x' }]);
  for (const x of ['yes', 'no']) {
    const { ticks, problems } = (await read(text, { answers: { x } })).rows[1];
    expect([ticks.has('holud'), problems]).toEqual([x === 'yes', []]);
  }
  expect((await read('Name,Holud\nA,x\nB,')).questions).toEqual([]);
});

test('text that is not UTF-8 is read only in the encoding that is named', async () => {
  const bytes = Buffer.from('Name\nRen\xe9e\nO\x92Neil', 'latin1');
  await expect(read(bytes)).rejects.toMatchObject({
    errors: [{ field: 'encoding' }],
  });
  expect(await namesOf(bytes, { encoding: 'windows-1252' })).toEqual(['Renée', 'O’Neil']);
  await expect(read(bytes, { encoding: 'bijoy' })).rejects.toMatchObject({
    errors: [{ field: 'encoding' }],
  });
});

const card = (...lines) => `BEGIN:VCARD\r\n${lines.join('\r\n')}\r\nEND:VCARD\r\n`;

test('a card may be folded at any byte', () => {
  const name = 'ঠাকুর রহিমা খাতুন';
  const line = Buffer.from(`FN:${name}`).toString('latin1');
  return fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(line.length - 2)), async (folds) => {
      const folded = [...line]
        .map((byte, at) => (folds.includes(at) ? `${byte}\r\n ` : byte))
        .join('');
      expect(await namesOf(Buffer.from(card(folded), 'latin1'))).toEqual([name]);
    }),
    { seed: 4, numRuns: 100 },
  );
});

test.each(['utf8', 'utf16le'])('cards in %s with byte-order marks are read', async (encoding) => {
  expect(await namesOf(Buffer.from(`\ufeff${card('FN:রহিমা')}`.repeat(2), encoding))).toEqual([
    'রহিমা',
    'রহিমা',
  ]);
});

test('letters that quoted-printable left as they were are read', async () => {
  expect(await namesOf(card('FN;ENCODING=QUOTED-PRINTABLE:রহিমা=20খাতুন'))).toEqual(['রহিমা খাতুন']);
});

test("a group's card is offered as a tag for its members", async () => {
  const text =
    card('KIND:group', 'FN:Sylhet', 'MEMBER:urn:uuid:b') +
    card('FN:A', 'UID:a') +
    card('FN:B', 'UID:b');
  expect(await guestsOf(text, { answers: { headings: 'tags' } })).toEqual([
    { name: 'A' },
    { name: 'B', tags: ['Sylhet'] },
  ]);
});

test("a form's questions are headings below a title too, whatever one person typed for a count", async () => {
  const text =
    'Exported by,Ammu\nWhat is your name?,Your phone number,How many people will attend?\nRafi,,about 3\nKarim,01700000101,4';
  const { rows } = await read(text);
  expect(rows).toMatchObject([
    { guest: { name: 'Rafi' }, problems: [{ value: 'about 3' }] },
    { guest: { name: 'Karim', phone: PHONE, max_party_size: 4 } },
  ]);
});

test('a heading with a remark beside it is no guest', async () => {
  expect(await namesOf('Name,Note\nTable 1,by the stage\nKarim,')).toEqual([undefined, 'Karim']);
});
