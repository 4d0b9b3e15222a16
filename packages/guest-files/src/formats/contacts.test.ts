import { checkGuest } from '@dawat/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGuests } from '../read-guests.ts';
import { readTable } from './read-file.ts';

const read = async (text) => readGuests(readTable(Buffer.from(text)), { phoneRegion: 'BD' });
const guestsOf = async (text) => (await read(text)).rows.map(({ guest }) => guest);
const card = (version, ...lines) =>
  ['BEGIN:VCARD', `VERSION:${version}`, ...lines, 'END:VCARD', ''].join('\r\n');
const KARIM = { name: 'Abdul Karim', phone: '+8801700000101' };
const SALMA = { name: 'Salma', phone: '+8801700000102' };
const FOUR = { ...KARIM, invitation_type: 'family', max_party_size: 4 };
const OTHER = 'Other phone: +8801700000102';

test.each([
  [
    'an iPhone',
    card(
      '3.0',
      'FN:Abdul Ka',
      ' rim',
      'TEL;type=HOME;type=pref:01700000102',
      'item1.TEL:01700000101',
      'item1.X-ABLabel:_$!<Mobile>!$_',
      'PHOTO;ENCODING=b:/9j/',
      ' TEL:AA==',
      'item2.ADR:;;4\\, Lake Road;Dhaka;;;',
    ),
    { ...KARIM, note: OTHER, postal_address: '4, Lake Road, Dhaka' },
  ],
  [
    'Google',
    card(
      '3.0',
      'N:Karim;Abdul;;;',
      'TEL;TYPE=FAX:01700000109',
      'TEL:01700000101',
      'CATEGORIES:myContacts,Sylhet',
    ),
    { ...KARIM, tags: ['Sylhet'] },
  ],
  [
    'version 4',
    card(
      '4.0',
      'FN:Abdul Karim',
      'TEL;VALUE=uri;TYPE="voice,cell":tel:+880-1700-000102',
      'TEL;PREF=1;TYPE=cell:tel:+880-1700-000101',
      'ADR;LABEL="To: Dhaka":;;;Dhaka;;;',
    ),
    { ...KARIM, note: OTHER, postal_address: 'Dhaka' },
  ],
  [
    'Android',
    card(
      '2.1',
      'FN;ENCODING=QUOTED-PRINTABLE:=41bdul=  ',
      ' Karim=',
      '',
      'PHOTO;ENCODING=BASE64:AA=',
      '',
      'TEL;CELL:01700000101',
    ),
    KARIM,
  ],
  ['Outlook', card('2.1', 'FN;CHARSET=Windows-1252;QUOTED-PRINTABLE:Ren=E9e'), { name: 'Renée' }],
])('reads a card from %s', async (_maker, text, guest) => {
  expect(await guestsOf(text)).toEqual([guest]);
});

test.each([
  ['no end', 'BEGIN:VCARD\nVERSION:3.0\nFN:Rahim\nTEL:0170\n'],
  ['no beginning', 'VERSION:3.0\nFN:Rahim\nEND:VCARD\n'],
  ['nothing in it', card('3.0')],
  ['an address for a name', card('3.0', 'FN:a@example.com', 'EMAIL:a@example.com')],
  ['half a letter', card('2.1', 'FN;ENCODING=QUOTED-PRINTABLE:Rahim=E0=A6')],
  ['an unknown charset', card('2.1', 'FN;CHARSET=x;ENCODING=QUOTED-PRINTABLE:Rahim')],
])('a card with %s costs only itself', async (_fault, bad) => {
  const { rows } = await read(card('3.0', 'FN:Karim') + bad + card('3.0', 'FN:Salma'));
  expect(rows.map(({ guest }) => guest?.name)).toEqual(['Karim', undefined, 'Salma']);
  expect(rows[1].problems).toMatchObject([{ row: 2, field: 'name' }]);
});

test.each([
  ['১২। Abdul Karim - ০১৭০০-০০০১০১', KARIM],
  ['3) 01700 000101 Abdul Karim', KARIM],
  ['1.\tAbdul Karim 01700000101', KARIM],
  ['• Abdul Karim (+880 1700-000101)', KARIM],
  ['01700-000101, Abdul Karim', KARIM],
  ['Name: Abdul Karim, Mobile: 01700000101', KARIM],
  ['[02/01, 10:15 pm] +880 1700-000999: Abdul Karim 01700000101', KARIM],
  ['[২/১/২৭, ১০:১৫:০৩ PM] Ammu: 1. Abdul Karim 01700000101', KARIM],
  ['1/2/27, 10:15\u202fPM - Ammu: Abdul Karim: 01700000101', KARIM],
  ['Abdul Karim (4) 01700000101', FOUR],
  ['Abdul Karim 01700000101 ৪ জন', FOUR],
  ['Abdul Karim 01700-000101 4', FOUR],
  ['Abdul Karim +3 01700000101', FOUR],
  ['1. Abdul Karim, 01700000101, 4', FOUR],
  ['Abdul Karim 01700000101 or 01700000102', { ...KARIM, note: OTHER }],
  ['Abdul Karim 01700000101, from Sylhet', { ...KARIM, note: 'from Sylhet' }],
  ['Dr. A. Karim, MBBS 01700000101', { ...KARIM, name: 'Dr. A. Karim, MBBS' }],
  ['ড্রাইভার ২ 01700000101', { ...KARIM, name: 'ড্রাইভার ২' }],
  ['John +1 (212) 555-0100', { name: 'John', phone: '+12125550100' }],
  ['Salma <salma@example.com>', { name: 'Salma', email: 'salma@example.com' }],
  ['Salma 0170000', { name: 'Salma', note: 'Phone: 0170000' }],
  ['Karim, Abdul', { name: 'Karim, Abdul' }],
  ['Abdul Karim 01700000101, Salma 01700000102', null],
])('reads the line %s', async (line, guest) => {
  expect(await guestsOf(line)).toEqual([guest]);
});

test.each([
  [
    'headings and a total',
    'Walima guests\n*Sylhet*\nAbdul Karim 01700000101\nকনের পক্ষ\nOffice:\nSalma 01700000102\nমোট ২ জন',
  ],
  ['a heading over numbers', 'Mama bari\n1. Abdul Karim, 01700000101\n2. Salma, 01700000102'],
  ['either order', 'Abdul Karim,01700000101\n01700000102,Salma'],
  ['cells from a spreadsheet', 'Abdul Karim\t01700000101\nSalma\t01700000102'],
  [
    'talk',
    '[2/1/27, 10:15] Ammu: Abdul Karim 01700000101\nSalma 01700000102\n[2/1/27, 10:16] Abbu: <Media omitted>\n[2/1/27, 10:17] Abbu: Anyone else?',
  ],
])('reads a paste with %s', async (_kind, text) => {
  expect(await guestsOf(text)).toEqual([KARIM, SALMA]);
});

test('a phone on its own line goes to the name above, unless phones come first', async () => {
  expect(await guestsOf('Abdul Karim\n01700000101\nSalma\n01700000102')).toEqual([
    KARIM,
    KARIM,
    SALMA,
    SALMA,
  ]);
  expect(await guestsOf('01700000101\nAbdul Karim\n01700000102\nSalma')).toEqual([
    null,
    { name: KARIM.name },
    null,
    { name: 'Salma' },
  ]);
});

const noise = (...pieces) =>
  fc
    .array(
      fc.oneof(
        { arbitrary: fc.constantFrom(...pieces), weight: 4 },
        fc.string({ unit: 'binary', maxLength: 4 }),
      ),
      { maxLength: 8 },
    )
    .map((parts) => parts.join('').replace(/[\r\n\u2028\u2029\ufffd]|\0/g, ''));

async function expectAccounted(text, numbers) {
  const { rows, skipped } = await read(text);
  expect([...rows, ...skipped].map(({ row }) => row).sort((a, b) => a - b)).toEqual(numbers);
  for (const { guest, problems } of rows) {
    if (guest) expect(checkGuest(guest, 'BD').errors).toEqual([]);
    else expect(problems).not.toEqual([]);
  }
}

test('every line that is not empty is a guest, a problem or a skipped row', () => {
  const line = noise(
    'Karim',
    'রহিমা',
    ' ',
    ', ',
    '01700000101',
    'a@example.com',
    '(4)',
    '৪ জন',
    ':',
    '*',
    'Total',
    'Name',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(
        fc.option(
          line.map((text) => `- ${text}`),
          { nil: '' },
        ),
      ),
      (lines) => {
        const all = [...lines, ...Array(lines.length + 1).fill('1. Salma 01700000102')];
        return expectAccounted(
          all.join('\n'),
          all.flatMap((text, index) => (text ? index + 1 : [])),
        );
      },
    ),
    { seed: 5, numRuns: 80 },
  );
});

test('every card is a guest or a problem', () => {
  const property = fc
    .tuple(
      fc.constantFrom('FN', 'N', 'TEL', 'item1.EMAIL', 'ADR', 'NOTE', 'CATEGORIES'),
      noise(
        ':',
        ';',
        '=',
        '=E0',
        '\\',
        ';ENCODING=QUOTED-PRINTABLE:',
        ';valueOf=1',
        'Karim',
        '01700000101',
      ),
    )
    .map((parts) => parts.join(''));
  return fc.assert(
    fc.asyncProperty(fc.array(fc.array(property)), (cards) => {
      const all = [['FN:Salma'], ...cards].map((lines) => card('2.1', ...lines));
      return expectAccounted(
        all.join(''),
        all.map((_, index) => index + 1),
      );
    }),
    { seed: 5, numRuns: 200 },
  );
});
