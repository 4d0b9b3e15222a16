import { setImmediate as breathe } from 'node:timers/promises';
import { LIMITS } from '@dawat/domain';
import { findLayout } from '../../columns/layout.ts';
import { addRow, MOST_TABLE_ROWS, type Table } from '../../table.ts';
import { refusalOf } from './refusals.ts';
import { runJob } from './run-job.ts';

export interface SheetTable {
  table: Table;
  /** The sheet that was read, and all that could be. Only a workbook has any. */
  sheet: string | null;
  sheets: string[];
}

const MOST = { rows: MOST_TABLE_ROWS, columns: LIMITS.fileColumns, characters: LIMITS.fileBytes };
const MOST_COVER_SHEETS = 3;
const MOST_COVER_ROWS = 30;
const ROWS_BETWEEN_BREATHS = 500;

/** Reads the named sheet, or else the first that has rows other than titles and headings. */
export async function readWorkbook(bytes: Uint8Array, sheet?: string): Promise<SheetTable> {
  const passedOver: string[] = [];
  for (;;) {
    const outcome = await runJob({ bytes, sheet, passedOver, most: MOST });
    if ('cause' in outcome) throw refusalOf(outcome);
    const table: Table = [];
    for (const [index, [number, cells]] of outcome.rows.entries()) {
      if ((index + 1) % ROWS_BETWEEN_BREATHS === 0) await breathe();
      addRow(table, number, cells);
    }
    const { name, sheets } = outcome;
    const mayGoOn =
      sheet === undefined && name !== sheets.at(-1) && passedOver.length < MOST_COVER_SHEETS;
    if (name === null || !mayGoOn || !isCover(table)) return { table, sheet: name, sheets };
    passedOver.push(name);
  }
}

function isCover(table: Table): boolean {
  return table.length <= MOST_COVER_ROWS && findLayout(table).guestRows.length === 0;
}
