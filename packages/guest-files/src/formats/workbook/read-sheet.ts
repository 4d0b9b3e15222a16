import { LIMITS } from '@dawat/domain';
import { zipSync } from 'fflate';
import { readSheet as parseSheet } from 'read-excel-file/node';
import { columnLetter } from '../../column-letters.ts';
import { addRow, type Table } from '../../table.ts';
import type { Archive } from './archive.ts';
import { compactSheet, mergesOf, NO_VALUE } from './compact.ts';
import type { Contents, Tab } from './contents.ts';
import { damaged, tooLargeUnpacked } from './refusals.ts';

/** Parsing takes time by the tag. A cell has three to six, and a shared text four more. */
const MOST_TAGS = 1_500_000;

export async function readSheet(
  archive: Archive,
  { name, path }: Tab,
  common: Contents['common'],
): Promise<Table> {
  const content = await archive(path);
  if (!content) throw damaged();
  const whole = content.toString();
  const { xml, numbers } = compactSheet(whole);
  const merges = mergesOf(whole);
  if (numbers.length === 0) return [];

  const files = { ...common, [path]: Buffer.from(xml) };
  refuseManyTags(Object.values(files));
  const measured = Buffer.from(zipSync(files, { level: 0 }));
  const parsed = await parseSheet(measured, name, { parseNumber: numberText, trim: false });
  const rows = parsed.map((row) => row.map(cellText));
  refuseManyCharacters(rows);

  const table: Table = [];
  for (const [index, number] of numbers.entries()) addRow(table, number, rows[index] ?? []);
  for (const row of merges.size > 0 ? table : []) {
    row.mergedTo = merges.get(`${columnLetter(row.cells.length - 1)}${row.number}`);
  }
  return table;
}

/** Every cell may point to one long shared text. */
function refuseManyCharacters(rows: string[][]): void {
  let characters = 0;
  for (const cells of rows) for (const { length } of cells) characters += length;
  if (characters > LIMITS.fileBytes) throw tooLargeUnpacked();
}

function refuseManyTags(files: Buffer[]): void {
  const opening = '<'.charCodeAt(0);
  let tags = 0;
  for (const file of files) {
    for (let at = 0; at < file.length; at += 1) if (file[at] === opening) tags += 1;
    if (tags > MOST_TAGS) throw tooLargeUnpacked();
  }
}

/** To a spreadsheet's 15 digits: `8.801700000102E12` is a whole phone, `3.0000000000000004` is 3. */
function numberText(stored: string): string {
  const number = Number(stored);
  return Number.isFinite(number) ? String(Number(number.toPrecision(15))) : stored;
}

function cellText(value: unknown): string {
  if (value instanceof Date) return dateText(value);
  return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
}

/** The month is a word, so that a "3-4" which became a date passes for no count or phone. */
function dateText(date: Date): string {
  if (Number.isNaN(date.getTime())) return NO_VALUE;
  // Days are stored as fractions, which fall just short of the minute.
  const rounded = new Date(Math.round(date.getTime() / 60_000) * 60_000);
  const [, day, month, year, clock = ''] = rounded.toUTCString().split(' ');
  const time = clock.slice(0, 5);
  if (Number(year) < 1900) return time;
  return `${Number(day)} ${month} ${year}${time === '00:00' ? '' : ` ${time}`}`;
}
