import { cleanText, isBlank, LIMITS } from '@dawat/domain';
import { tooManyColumns, tooManyRows } from './refusals.ts';

/** What every format is read into: the rows that are not empty. */
export type Table = TableRow[];

export interface TableRow {
  /** As a spreadsheet shows it. */
  number: number;
  /** Cleaned, and ending with a filled one. */
  cells: string[];
}

/** Room for titles, headings and totals beside the most guests that a file may hold. */
const SPARE_ROWS = 100;

/** Adds a row unless it is empty. Refuses as soon as a limit is passed, so a reader stops there. */
export function addRow(table: Table, number: number, typed: string[]): void {
  const width = typed.findLastIndex((cell) => cell !== '' && !isBlank(cell)) + 1;
  if (width === 0) return;
  if (width > LIMITS.fileColumns) throw tooManyColumns(number);
  if (table.length >= LIMITS.fileRows + SPARE_ROWS) throw tooManyRows();
  const cells = typed.slice(0, width).map((cell) => (isBlank(cell) ? '' : cleanText(cell)));
  table.push({ number, cells });
}

/** 0 is A, 26 is AA. */
export function columnLetter(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetter(Math.floor(index / 26) - 1) + last;
}
