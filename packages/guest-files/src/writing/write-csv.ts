import Papa from 'papaparse';
import type { Grid } from './grid.ts';

// Papaparse's own pattern misses a cell of several lines.
const FORMULA = /^[=+\-@\t\r]/;
/** Without it, Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';

export function writeCsv({ headings, body }: Grid): Uint8Array {
  const text = Papa.unparse([headings, ...body], { escapeFormulae: FORMULA });
  return Buffer.from(`${BYTE_ORDER_MARK}${text}\r\n`);
}
