import { LIMITS } from '@dawat/domain';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readGuestSheet } from '../../read-sheets.ts';
import { row, workbook, workbookFiles, zip } from '../../testing/workbooks.ts';
import { readFile } from '../read-file.ts';

const LIST = row(1, 'Name', 'Phone') + row(2, 'Karim', 1700000101);
/** The rows, or the code of the refusal. */
const read = (bytes) =>
  readFile(bytes).then(
    ({ filled }) => ({
      rows: (filled[0]?.table ?? []).map(({ number, cells }) => [number, cells]),
    }),
    ({ code }) => ({ code }),
  );

test.each([
  ['<c><v>8.801700000102E12</v></c>', '8801700000102'],
  ['<c><v>3.0000000000000004</v></c>', '3'],
  ['<c s="1"><v>46450</v></c>', '4 Mar 2027'],
  ['<c s="1"><v>46450.791666666664</v></c>', '4 Mar 2027 19:00'],
  ['<c s="1"><v>0.75</v></c>', '18:00'],
  ['<c s="1"><v>8801700000102</v></c>', '#VALUE!'],
  ['<c s="1" t="d"><v>10:10:00</v></c>', '10:10:00'],
  ['<c t="d"><v>PT36H</v></c>', 'PT36H'],
  ['<c t="d"><v>2027-03-04</v></c>', '4 Mar 2027'],
  ['<c t="b"><v>0</v></c>', 'FALSE'],
  ['<c><f>2+2</f><v>4</v></c>', '4'],
  ['<c t="str"><f>B1&amp;C1</f><v>Karim &amp; Salma</v></c>', 'Karim & Salma'],
  ['<c t="str"><f>""</f><v></v></c>', ''],
  ['<c><f>B1</f><v/></c>', '#VALUE!'],
  ['<c t="e"><f>B1</f><v>#REF!</v></c>', '#REF!'],
  ['<c t="inlineStr"><is><r><t>রহিমা </t></r><r><rPr><b/></rPr><t>খাতুন</t></r></is></c>', 'রহিমা খাতুন'],
])('reads %s as "%s"', async (xml, text) => {
  const { rows } = await read(workbook({ List: row(1, { xml }, 'end') }));
  expect(rows).toEqual([[1, [text, 'end']]]);
});

test('keeps the places of cells, past a merged title and formatted empty cells far away', async () => {
  const List =
    row(2, 'Walima', { xml: '<c r="B2" s="1"/><c r="XFD2" s="1"/>' }) +
    '<row r="3" ht="30"/>' +
    row(900_000, { xml: '<c r="C900000"><v>7</v></c>' }) +
    row(1_048_576, { xml: '<c r="XFD1048576" s="1"></c>' });
  expect((await read(workbook({ List }))).rows).toEqual([
    [2, ['Walima']],
    [900_000, ['', '', '7']],
  ]);
});

test('reads a sheet whose tags have a namespace prefix', async () => {
  const List = LIST.replace(/<(\/?)/g, '<$1x:');
  expect(await read(workbook({ List }))).toEqual(await read(workbook({ List: LIST })));
});

test('reads the sheet asked for, or the first visible one with guests', async () => {
  const bytes = workbook(
    {
      Old: LIST,
      Empty: '',
      Cover: row(1, 'Kept by Abbu') + row(2, 'Ask before changing'),
      হলুদ: LIST,
      Walima: row(4, 'Salma'),
    },
    { hidden: ['Old'] },
  );
  expect(
    await readGuestSheet(bytes, {
      phoneRegion: 'BD',
      events: [{ id: 'h', ceremony: 'holud', title_en: 'Holud' }],
    }),
  ).toMatchObject({
    sheet: 'হলুদ',
    sheets: ['Empty', 'Cover', 'হলুদ', 'Walima'],
  });
  expect((await readFile(bytes, { sheet: 'Walima' })).filled).toEqual([
    { name: 'Walima', table: [{ number: 4, cells: ['Salma'] }] },
  ]);
  await expect(readFile(bytes, { sheet: 'Nikah' })).rejects.toMatchObject({
    errors: [{ field: 'sheet' }],
  });
});

const compoundFile = (stream) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

test.each([
  ['.xls', compoundFile('Workbook')],
  ['password', compoundFile('EncryptedPackage')],
  ['damaged', workbook({ List: LIST }).subarray(0, 400)],
  ['not an XLSX workbook', zip({ 'content.xml': '<document/>' })],
])('refuses a file with a message that says "%s"', async (words, bytes) => {
  await expect(readFile(bytes)).rejects.toMatchObject({
    kind: 'invalid',
    message: expect.stringContaining(words),
  });
});

test('a changed digit is damage, not another phone', async () => {
  const bytes = zip(workbookFiles({ List: LIST }), 0);
  bytes.write('9', bytes.indexOf('1700000101') + 9);
  expect(await read(bytes)).toEqual({ code: 'damaged_workbook' });
});

test.each([
  ['too_many_rows', '<row><c><v>1</v></c></row>'.repeat(2 * LIMITS.fileRows)],
  ['workbook_too_large', `<row>${'<c><v>1</v></c>'.repeat(301)}</row>`.repeat(2_000)],
  ['too_many_columns', row(1, { xml: '<c r="XFD1"><v>1</v></c>' })],
  ['workbook_too_large', '<row><c r="SF1"><v>1</v></c></row>'.repeat(5_000)],
  ['workbook_too_large', '<row><c t="s"><v>0</v></c></row>'.repeat(1_000)],
])('a small file that expands is refused as %s (%#)', async (code, List) => {
  expect(await read(workbook({ List }, { texts: ['a'.repeat(30_000)] }))).toMatchObject({ code });
});

test.each([
  ['workbook_too_large', 2 ** 31],
  ['workbook_too_large', 20 * 2 ** 20],
  ['damaged_workbook', 10],
])('a file is %s if its sheet claims to be %i bytes', async (code, size) => {
  const bytes = workbook({ List: LIST });
  bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
  expect(await read(bytes)).toEqual({ code });
});

const files = workbookFiles(
  { List: LIST + row(3, { xml: '<c t="s"><v>0</v></c><c s="1"><v>46450</v></c>' }) },
  { texts: ['Salma'] },
);
const changedBytes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 4 }).map((changes) => {
  const bytes = zip(files);
  for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
  return bytes;
});
const changedXml = fc
  .tuple(
    fc.constantFrom(...Object.keys(files)),
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.string(), fc.constantFrom('<c>', '</row>', '<row r="0">', '&#0;', '1e999', '<v>')),
  )
  .map(([path, place, length, text]) => {
    const at = place % files[path].length;
    return zip({
      ...files,
      [path]: files[path].slice(0, at) + text + files[path].slice(at + length),
    });
  });

test('a workbook with any damage ends in a refusal, or in rows of text in order', () =>
  fc.assert(
    fc.asyncProperty(fc.oneof(changedBytes, changedXml), async (bytes) => {
      const outcome = await read(bytes);
      if (outcome.code) return;
      let previous = 0;
      for (const [number, cells] of outcome.rows) {
        expect(number).toBeGreaterThan(previous);
        expect(cells).toEqual(Array.from(cells, String));
        previous = number;
      }
    }),
    { seed: 5, numRuns: 400 },
  ));
