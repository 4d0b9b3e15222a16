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
export const MOST_TABLE_ROWS = LIMITS.fileRows + 100;

/** Adds a row unless it is empty. Refuses as soon as a limit is passed, so a reader stops there. */
export function addRow(table: Table, number: number, typed: string[]): void {
  const width = typed.findLastIndex((cell) => cell !== '' && !isBlank(cell)) + 1;
  if (width === 0) return;
  if (width > LIMITS.fileColumns) throw tooManyColumns(number);
  if (table.length >= MOST_TABLE_ROWS) throw tooManyRows();
  const cells = typed.slice(0, width).map((cell) => (isBlank(cell) ? '' : cleanText(cell)));
  table.push({ number, cells });
}
