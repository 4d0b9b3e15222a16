import { zipSync } from 'fflate';
import { readSheet as parseSheet } from 'read-excel-file/node';
import { openArchive } from './archive.ts';
import { compactSheet, NO_VALUE } from './compact.ts';
import { readContents } from './contents.ts';
import { type Job, type Outcome, type Sheet, Unreadable } from './job.ts';

/** Parsing takes time by the tag. A cell has three to six, and a shared text four more. */
const MOST_TAGS = 4_000_000;

/** The worker's whole job. Whatever the parsers throw, the file is the cause. */
export async function readSheet(job: Job): Promise<Outcome> {
  try {
    return await findSheet(job);
  } catch (error) {
    return error instanceof Unreadable ? error.fault : { cause: 'damaged' };
  }
}

async function findSheet({ bytes, sheet, passedOver, most }: Job): Promise<Outcome> {
  const archive = await openArchive(bytes);
  const { sheets, common } = await readContents(archive);
  const names = sheets.map(({ name }) => name);
  if (sheet !== undefined && !names.includes(sheet)) return { cause: 'no_such_sheet' };

  for (const { name, path } of sheets) {
    if (sheet === undefined ? passedOver.includes(name) : name !== sheet) continue;
    const content = await archive(path);
    if (!content) return { cause: 'damaged' };
    const { xml, numbers } = compactSheet(content.toString(), most);
    if (numbers.length === 0) continue;
    const cells = await parseCells({ ...common, [path]: Buffer.from(xml) }, name, most.characters);
    const rows: Sheet['rows'] = numbers.map((number, index) => [number, cells[index] ?? []]);
    return { name, rows, sheets: names };
  }
  return { name: null, rows: [], sheets: names };
}

/** The parser is given a new archive, so that it sees nothing that was not measured. */
async function parseCells(
  files: Record<string, Buffer>,
  sheet: string,
  mostCharacters: number,
): Promise<string[][]> {
  refuseManyTags(Object.values(files));
  const archive = Buffer.from(zipSync(files, { level: 0 }));
  const rows = await parseSheet(archive, sheet, { parseNumber: numberText, trim: false });
  // Every cell may point to one long shared text.
  let characters = 0;
  return rows.map((row) =>
    row.slice(0, row.findLastIndex((value) => value !== null) + 1).map((value) => {
      const text = cellText(value);
      characters += text.length;
      if (characters > mostCharacters) throw new Unreadable({ cause: 'too_large' });
      return text;
    }),
  );
}

function refuseManyTags(files: Buffer[]): void {
  const opening = '<'.charCodeAt(0);
  let tags = 0;
  for (const file of files) {
    for (let at = 0; at < file.length; at += 1) if (file[at] === opening) tags += 1;
    if (tags > MOST_TAGS) throw new Unreadable({ cause: 'too_large' });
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
