import { type ColumnField, invalidFields, isColumnField } from '@dawat/domain';
import { markOf } from '../cells/marks.ts';
import { columnLetter } from '../column-letters.ts';
import { SUPPLIED_ROW, type Table, type TableRow } from '../table.ts';
import { fold, glossary } from '../words.ts';
import { eventNamedBy, type NamedEvent } from './ceremonies.ts';
import { contentOf, holdsContact, sampleOf } from './contents.ts';
import { chooseFields, type SeenColumn } from './fields.ts';
import { splitAtHeader } from './header.ts';
import { meaningOf } from './headings.ts';

export interface Column {
  letter: string;
  heading: string | null;
  /** `null` for a column that is not imported. */
  field: ColumnField | null;
  /** The event whose ticks it holds, in place of a field. */
  event_id: string | null;
  /** Its first filled cell. */
  example: string | null;
}

/** A field or an event's id by column letter, in place of those that would be chosen. */
export type Mapping = Record<string, string | null>;

export interface SkippedRow {
  row: number;
  reason: 'title' | 'headings' | 'total';
  text: string;
}

export interface Layout {
  columns: Column[];
  guestRows: Table;
  skipped: SkippedRow[];
}

const LONGEST_QUOTE = 100;

const totalsWord = glossary({
  total: `total, totals, grand total, sub total, sum, total guest, total guests, total seats, total persons,
    total people, total count, total invited, মোট, সর্বমোট, মোট অতিথি, মোট সদস্য, মোট জন, যোগফল`,
});

/** Which rows of a table are guests, and which column holds what. */
export function findLayout(table: Table, mapping: Mapping = {}, events: NamedEvent[] = []): Layout {
  const { titles, header, body } = splitAtHeader(table);
  const skipped = titles.map((row) => skip(row, 'title'));
  if (header && header.number !== SUPPLIED_ROW) skipped.push(skip(header, 'headings'));

  const guestRows: Table = [];
  for (const row of body) {
    if (row.fault) guestRows.push(row);
    else if (row.isTitle) skipped.push(skip(row, 'title'));
    else if (header && repeats(header, row)) skipped.push(skip(row, 'headings'));
    else if (isTotal(row, row === body.at(-1))) skipped.push(skip(row, 'total'));
    else guestRows.push(row);
  }

  const width = guestRows.reduce(
    (most, { cells }) => Math.max(most, cells.length),
    header?.cells.length ?? 0,
  );
  const seen = Array.from({ length: width }, (_, index) => ({
    heading: header?.cells[index] ?? '',
    sample: sampleOf(guestRows, index),
  }));
  const fields = chooseFields(seen, header !== undefined);
  const suggested = suggestEvents(seen, events);
  const columns = seen.map(({ heading, sample }, index): Column => {
    const letter = columnLetter(index);
    const guessed = fields[index] ?? suggested[index] ?? null;
    const target = letter in mapping ? (mapping[letter] ?? null) : guessed;
    return {
      letter,
      heading: shorten(heading) || null,
      field: target && isColumnField(target) ? target : null,
      event_id: target && !isColumnField(target) ? target : null,
      example: shorten(sample[0] ?? '') || null,
    };
  });
  refuseMissingColumns(mapping, columns);
  return { columns, guestRows, skipped };
}

/** Text short enough to quote, cut between whole characters. */
export function shorten(text: string): string {
  if (text.length <= LONGEST_QUOTE) return text;
  return `${text.slice(0, LONGEST_QUOTE).replace(/\p{Surrogate}$/u, '')}…`;
}

function skip({ number, cells }: TableRow, reason: SkippedRow['reason']): SkippedRow {
  return { row: number, reason, text: shorten(cells.filter(Boolean).join(', ')) };
}

/** Lists that were pasted one below another bring their headings along. */
function repeats(header: TableRow, { cells }: TableRow): boolean {
  return (
    cells.length === header.cells.length &&
    cells.every((cell, index) => cell.toLowerCase() === header.cells[index]?.toLowerCase())
  );
}

function isTotal(row: TableRow, isLast: boolean): boolean {
  const filled = row.cells.filter(Boolean);
  const label = filled.find((cell) => /\p{L}/u.test(cell)) ?? '';
  if (totalsWord(fold(shorten(label)).replace(/\d/g, ''))) return !holdsContact(row);
  return isLast && !row.cells[0] && filled.every((cell) => contentOf(cell) === 'number');
}

function refuseMissingColumns(mapping: Mapping, columns: Column[]): void {
  const letters = new Set(columns.map(({ letter }) => letter));
  const missing = Object.keys(mapping).find((letter) => !letters.has(letter));
  if (missing === undefined) return;
  const message = 'The file has no such column. Name a column by its letter, such as A.';
  throw invalidFields([{ field: `mapping.${missing}`, message }]);
}

/** The event of each column whose heading names one and whose cells are mostly marks. */
export function suggestEvents(columns: SeenColumn[], events: NamedEvent[]): (string | undefined)[] {
  const suggested = columns.map(({ heading, sample }) => {
    // An export's column of answers to a question, which may well name a ceremony.
    if (meaningOf(heading ?? '') === 'reply') return undefined;
    const unclear = sample.filter((cell) => markOf(cell) === 'unclear');
    return unclear.length * 2 > sample.length ? undefined : eventNamedBy(heading, events)?.id;
  });
  // Columns that nobody has begun to fill in would leave every row out.
  const isInUse = columns.some(({ sample }, index) => suggested[index] && sample.length > 0);
  return isInUse ? suggested : [];
}
