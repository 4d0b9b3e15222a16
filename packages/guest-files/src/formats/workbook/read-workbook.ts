import { setImmediate as breathe } from 'node:timers/promises';
import { LIMITS } from '@dawat/domain';
import { holdsContact } from '../../columns/contents.ts';
import { splitAtHeader } from '../../columns/header.ts';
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

/** Reads the named sheet, or else the first that looks like a list. */
export async function readWorkbook(bytes: Uint8Array, sheet?: string): Promise<SheetTable> {
  const passedOver: string[] = [];
  let first: SheetTable | undefined;
  for (;;) {
    const outcome = await runJob({ bytes, sheet, passedOver, most: MOST });
    if ('cause' in outcome) throw refusalOf(outcome);
    const table: Table = [];
    for (const [index, [number, cells]] of outcome.rows.entries()) {
      if ((index + 1) % ROWS_BETWEEN_BREATHS === 0) await breathe();
      addRow(table, number, cells);
    }
    const { name, sheets } = outcome;
    const read = { table, sheet: name, sheets };
    if (sheet !== undefined || !mayBeCover(table)) return read;
    first ??= read;
    if (name === null || name === sheets.at(-1)) return first;
    if (passedOver.push(name) > MOST_COVER_SHEETS) return first;
  }
}

/** A few rows with no contact and none below headings: notes, unless no other sheet is a list. */
function mayBeCover(table: Table): boolean {
  if (table.length > MOST_COVER_ROWS) return false;
  const { header, body } = splitAtHeader(table);
  return header ? body.length === 0 : !body.some(holdsContact);
}
