import { randomBytes } from 'node:crypto';
import { LIMITS } from '@dawat/domain';
import { row, workbook } from '@dawat/guest-files/testing';
import sharp, { type Sharp } from 'sharp';
import { FORMATS, inventPeople, type ListedPerson, toCsv } from './guest-list.ts';

export type Upload = string | Uint8Array;
type Uploads = Record<string, () => Upload | Promise<Upload>>;

const HEADINGS = ['Name', 'Mobile', 'Email', 'Seats'];
const most = (): ListedPerson[] => inventPeople(LIMITS.fileRows);
const cellsOf = ({ name, phone, email, seats }: ListedPerson) => [name, phone, email, seats];

/** `more` gives the XML of a row's further cells. */
function workbookOf(people: ListedPerson[], more: (at: number) => string, texts: string[] = []) {
  const rows = people.map((one, at) => row(at + 2, ...cellsOf(one), { xml: more(at) }));
  return workbook({ Guests: row(1, ...HEADINGS) + rows.join('') }, { texts });
}

const csvWith = (heading: string, cells: () => string): string =>
  toCsv(most())
    .split('\r\n')
    .map((line, at) => `${line},${at === 0 ? heading : cells()}`)
    .join('\r\n');

/** Lists at each limit, and some that are past one: a refusal must fit too. */
export const LISTS: Uploads = {
  'Workbook, 1,500 rows': () => FORMATS.XLSX(inventPeople(1_500)),
  'Workbook, 20,000 rows': () => FORMATS.XLSX(most()),
  'Workbook, 5,000 rows of 30 cells': () =>
    workbookOf(inventPeople(5_000), (at) => `<c><v>${at}</v></c>`.repeat(26)),
  'Workbook, 20,000 rows of 9 cells': () =>
    workbookOf(most(), (at) => `<c><v>${at}</v></c>`.repeat(5)),
  'Workbook, 20,000 rows of 29 cells': () =>
    workbookOf(most(), (at) => `<c><v>${at}</v></c>`.repeat(25)),
  'Workbook, 19 MB of empty cells': () =>
    workbookOf(inventPeople(1_500), () => '<c s="0"/>'.repeat(1_250)),
  'Workbook, 95 MB of empty cells': () =>
    workbookOf(inventPeople(1_500), () => '<c s="0"/>'.repeat(6_500)),
  'Workbook, 340,000 shared texts': () =>
    workbookOf(
      inventPeople(1_500),
      () => '',
      Array.from({ length: 340_000 }, (_, at) => `ক${at}`),
    ),
  'CSV, 20,000 rows': () => toCsv(most()),
  'CSV, 20,000 rows with notes': () => csvWith('Note', () => randomBytes(80).toString('hex')),
  'CSV, 10 MB of notes': () => csvWith('Note', () => `ক${randomBytes(210).toString('hex')}`),
  'CSV, 10 MB of short cells': () => csvWith('Other', () => `${'ab,'.repeat(140)}ab`),
  'vCard, 20,000 cards': () => FORMATS.vCard(most()),
  'vCard, 10 MB of photos': async () =>
    (await FORMATS.vCard(inventPeople(1_500))).replaceAll(
      'END:VCARD',
      `PHOTO;ENCODING=b:${'\r\n '.concat('A'.repeat(74)).repeat(85)}\r\nEND:VCARD`,
    ),
  'Pasted lines, 20,000': () => FORMATS['Pasted lines'](most()),
};

/** Blotches, which make a file of some megabytes as a photograph does. */
function photo(width: number, height: number, channels: 3 | 4 = 3, grain = 6): Sharp {
  const raw = { width: Math.ceil(width / grain), height: Math.ceil(height / grain), channels };
  return sharp(randomBytes(raw.width * raw.height * channels), { raw }).resize(width, height, {
    kernel: 'nearest',
    fit: 'fill',
  });
}

const FULL_COLOUR = { progressive: true, chromaSubsampling: '4:4:4' };

export const CARDS: Uploads = {
  'JPEG, 12 megapixels': () => photo(3000, 4000).jpeg().toBuffer(),
  'JPEG, 64 megapixels, on its side': () =>
    photo(9248, 6936, 3, 12).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  'Progressive JPEG, 24 megapixels': () => photo(4284, 5712).jpeg({ progressive: true }).toBuffer(),
  'Progressive JPEG, 64 megapixels': () => photo(6936, 9248, 3, 32).jpeg(FULL_COLOUR).toBuffer(),
  'PNG, 64 megapixels of 16 bits': () =>
    photo(9248, 6936, 4, 32).toColourspace('rgb16').png().toBuffer(),
  'PNG, 16,000 wide': () => photo(16_000, 4_000, 4, 32).png().toBuffer(),
  'PNG, 1,200 by 6,000': () => photo(1_200, 6_000, 4, 2).png().toBuffer(),
  'Interlaced PNG, 18 megapixels': () =>
    photo(3700, 4900, 4, 16).png({ progressive: true }).toBuffer(),
  'WebP, 18 megapixels, lossless': () =>
    photo(3700, 4900, 4, 16).webp({ lossless: true, effort: 0 }).toBuffer(),
  'WebP, 64 megapixels, lossless': () =>
    photo(6936, 9248, 3, 128).webp({ lossless: true, effort: 0 }).toBuffer(),
  'HTML, 3,000 elements and a picture': () =>
    `<img src="data:image/png;base64,${randomBytes(600_000).toString('base64')}">${'<p style="color:red">শুভ বিবাহ</p>'.repeat(2_990)}`,
  'HTML, 1 MB of styles': () => `<style>${'p{top:0}'.repeat(130_000)}</style><p>Come</p>`,
};
