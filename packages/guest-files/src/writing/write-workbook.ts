import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Grid, Value } from './grid.ts';

/** Also keeps the zero and plus of a phone that is typed over the cell later. */
const TEXT_FORMAT = '@';
/** Older Excels show a longer cell in the text format as `####`. */
const LONGEST_FORMATTED = 255;

export function writeWorkbook({ headings, widths, body }: Grid): Promise<Uint8Array> {
  const header = headings.map((value): Cell => ({ value, fontWeight: 'bold' }));
  return writeExcelFile([header, ...body.map((values) => values.map(workbookCell))], {
    sheet: 'Guests',
    stickyRowsCount: 1,
    columns: widths.map((width) => ({ width })),
  }).toBuffer();
}

function workbookCell(value: Value): Cell {
  const isText = typeof value === 'string' && value.length <= LONGEST_FORMATTED;
  return isText ? { value, type: String, format: TEXT_FORMAT } : value;
}
