import { type ColumnField, invalidFields, isColumnField } from '@dawat/domain';
import { markOf } from '../cells/marks.ts';
import { shorten } from '../cells/text.ts';
import { columnLetter } from '../column-letters.ts';
import { Asker } from '../questions.ts';
import type { RowProblem } from '../row-reader.ts';
import { SUPPLIED_ROW, type Table, type TableRow } from '../table.ts';
import { eventNamedBy, type NamedEvent } from './ceremonies.ts';
import { sampleOf } from './contents.ts';
import { chooseFields, type SeenColumn } from './fields.ts';
import { splitAtHeader } from './header.ts';
import { meaningOf } from './headings.ts';
import {
  askAboutHeadings,
  headingFinder,
  isGroup,
  isTotal,
  type Section,
  sectionsOf,
  undecorated,
} from './sections.ts';
import { askAboutUnused } from './unused.ts';

export interface Column {
  letter: string;
  /** In a workbook that is read sheet by sheet. */
  sheet?: string;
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
  /** A `member` is part of another row's household. */
  reason: 'title' | 'headings' | 'total' | 'member';
  text: string;
}

export interface Layout {
  columns: Column[];
  guestRows: Table;
  skipped: SkippedRow[];
  sections: Map<number, Section>;
  problems: RowProblem[];
}

/** Which rows of a table are guests, and which column holds what. */
export function findLayout(
  table: Table,
  mapping: Mapping = {},
  events: NamedEvent[] = [],
  asker = new Asker(),
): Layout {
  const { header, guestRows, skipped, sections } = sortRows(table, asker);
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
    // An event's title outranks what was only inferred from a heading's words.
    const known = meaningOf(heading) || fields[index] !== 'max_party_size' ? fields[index] : null;
    const guessed = known ?? suggested[index] ?? fields[index] ?? null;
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

  const problems: RowProblem[] = [];
  for (const [index, column] of columns.entries()) {
    if (column.field || column.event_id || column.letter in mapping) continue;
    const { field, problem } = askAboutUnused(column, seen[index]?.sample ?? [], guestRows, asker);
    column.field = field ?? null;
    if (problem) problems.push(problem);
  }
  return { columns, guestRows, skipped, sections, problems };
}

function sortRows(
  table: Table,
  asker: Asker,
): Omit<Layout, 'columns' | 'problems'> & { header?: TableRow } {
  const { titles, headerRows, header, body } = splitAtHeader(table);
  // The readers of other formats mark their own headings.
  const isSpreadsheet = header?.number !== SUPPLIED_ROW;
  const skipped = titles.map((row) => skip(row, 'title'));
  if (isSpreadsheet) skipped.push(...headerRows.map((row) => skip(row, 'headings')));

  const headingOf = headingFinder(body);
  // The first part's heading may stand above the columns' headings.
  const listed = titles.slice(-1).flatMap((row): Table => {
    const heading = undecorated(row.cells.filter(Boolean).join(' '));
    return isGroup(heading) && body.some(headingOf) ? [{ ...row, heading, isTitle: true }] : [];
  });
  for (const row of body) {
    if (row.fault) listed.push(row);
    else if (row.isTitle) {
      skipped.push(skip(row, 'title'));
      if (row.heading) listed.push(row);
    } else if (headerRows.some((one) => repeats(one, row))) skipped.push(skip(row, 'headings'));
    else if (isTotal(row, row === body.at(-1), isSpreadsheet)) skipped.push(skip(row, 'total'));
    else listed.push({ ...row, heading: isSpreadsheet ? headingOf(row) : undefined });
  }

  const headings = listed.flatMap(({ heading }) => heading || []);
  const use = askAboutHeadings(headings, isSpreadsheet, asker);
  const guestRows: Table = [];
  for (const row of listed.filter(({ isTitle }) => !isTitle)) {
    if (row.heading && use !== 'guests') skipped.push(skip(row, 'title'));
    else guestRows.push(row);
  }
  skipped.sort((a, b) => a.row - b.row);
  return { header, guestRows, skipped, sections: sectionsOf(listed, use) };
}

export function skip({ number, cells }: TableRow, reason: SkippedRow['reason']): SkippedRow {
  return { row: number, reason, text: shorten(cells.filter(Boolean).join(', ')) };
}

/** Lists that were pasted one below another bring their headings along. */
function repeats(header: TableRow, { cells }: TableRow): boolean {
  return (
    cells.length === header.cells.length &&
    cells.every((cell, index) => cell.toLowerCase() === header.cells[index]?.toLowerCase())
  );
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
