import { cleanText } from '@dawat/domain';
import { contentOf } from '../../columns/contents.ts';
import { meaningOf } from '../../columns/headings.ts';
import { hasContact, parseLine } from './parse-line.ts';
import { unprefix } from './prefixes.ts';
import { LONGEST_LINE } from './read-lines.ts';

const SAMPLE_CHARACTERS = 50_000;
const SAMPLE_LINES = 100;
const SEPARATOR = /[,;\t]/;
/** Excel's separator line, or a first cell in quotation marks. */
const SAVED_BY_SPREADSHEET = /^"?sep=|^"[^"]*"([,;\t]|$)/i;

interface Seen {
  text: string;
  cells: string[];
  /** It has a bullet or a chat's prefix, or a name and its details in one cell. */
  isWritten: boolean;
}

/** Whether text was written line by line, rather than saved or copied from a spreadsheet. */
export function isLines(text: string): boolean {
  const typed = text
    .slice(0, SAMPLE_CHARACTERS)
    .split(/[\r\n]+/)
    .filter((line) => /[^\s,;]/.test(line))
    .slice(0, SAMPLE_LINES)
    .map((line) => line.slice(0, LONGEST_LINE));
  const lines = typed.map(see);
  const most = (test: (line: Seen) => boolean): boolean =>
    lines.filter(test).length * 2 >= lines.length;

  if (hasHeadings(lines) || most(({ text }) => text.includes('\t'))) return false;
  if (typed.some((line) => SAVED_BY_SPREADSHEET.test(line))) return false;
  if (most(({ isWritten }) => isWritten)) return true;
  // People put a space after a comma, and spreadsheets do not.
  if (most(({ text }) => /[,;](?! )/.test(text))) return !startAlike(lines);
  return lines.some(({ isWritten }) => isWritten) || !haveOneShape(lines);
}

function see(line: string): Seen {
  const { text, marker, from } = unprefix(line.trimEnd());
  const cells = text.split(SEPARATOR).map((cell) => cleanText(cell.replaceAll('"', '')));
  const first = parseLine(cells[0] ?? '');
  const isMixed = first.name !== '' && (hasContact(first) || first.seats !== '');
  return {
    text: marker || from ? text : line,
    cells,
    isWritten: isMixed || from !== undefined || (marker !== undefined && /^\p{L}/u.test(text)),
  };
}

function hasHeadings(lines: Seen[]): boolean {
  const index = lines.findIndex(({ cells }) =>
    cells.some((cell) => /^(name|first_name|phone|email)$/.test(meaningOf(cell) ?? '')),
  );
  const headings = lines[index];
  if (!headings || headings.isWritten) return false;
  const below = lines.slice(index + 1);
  if (headings.cells.length > 1 && below.some(({ cells }) => cells.length > 1)) return true;
  return index === 0 && !below.some(({ isWritten }) => isWritten);
}

/** Either no row starts with a contact, or all below the first do. */
function startAlike(lines: Seen[]): boolean {
  const rows = lines.filter(({ cells }) => cells.length > 1 && cells[0]);
  const contacts = rows.filter(({ cells }) => isContact(cells[0] ?? ''));
  const names = rows.filter((row) => !contacts.includes(row) && row.cells.some(isContact));
  return contacts.length === 0 || names.length === 0;
}

function haveOneShape(lines: Seen[]): boolean {
  const shapes = new Set(lines.map(({ cells }) => cells.map(contentOf).join()));
  return shapes.size === 1 && lines.every(({ cells }) => cells.length > 1 && cells.some(isContact));
}

function isContact(cell: string): boolean {
  return /phone|email/.test(contentOf(cell)) && !parseLine(cell).name;
}
