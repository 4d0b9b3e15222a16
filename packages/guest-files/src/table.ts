import { cleanText, isBlank, LIMITS } from '@dawat/domain';
import { tooManyColumns, tooManyRows } from './refusals.ts';

/** What every format is read into: the rows that are not empty. */
export type Table = TableRow[];

export interface TableRow {
  /** As a spreadsheet shows it. */
  number: number;
  /** Cleaned, and ending with a filled one. */
  cells: string[];
  /** The format's reader knows that this is no guest. */
  isTitle?: boolean;
  /** The name of the group that this title stands for. */
  heading?: string;
  /** The rows in that group, where they are not simply those below. */
  heads?: number[];
  /** The index of the last column that its last cell is merged across. */
  mergedTo?: number;
  /** Why the format's reader could not make a guest of it. */
  fault?: string;
}

export interface Sheet {
  /** Only a workbook's has one. */
  name: string | null;
  table: Table;
}

export interface FileSheets {
  /** Those that were read and are not empty. */
  filled: Sheet[];
  /** The names of all that could be read. */
  sheets: string[];
}

/** A spreadsheet's last row. Empty rows count towards no other limit. */
export const LAST_ROW = 1_048_576;

/** The row number of headings that a reader supplies, and that are not in the file. */
export const SUPPLIED_ROW = 0;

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

/** Starts the table of a format that has no columns of its own. */
export function headedTable(headings: string[]): Table {
  return [{ number: SUPPLIED_ROW, cells: headings }];
}

/** Adds a row that will be rejected, with the text by which its owner can find it. */
export function addUnreadableRow(table: Table, number: number, text: string, fault: string): void {
  if (table.length >= MOST_TABLE_ROWS) throw tooManyRows();
  table.push({ number, cells: isBlank(text) ? [] : [cleanText(text)], fault });
}
