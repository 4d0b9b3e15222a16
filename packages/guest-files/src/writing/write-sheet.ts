import type { ExportFormat } from '@dawat/domain';
import Papa from 'papaparse';
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import { guard } from '../cells/text.ts';

export interface SheetColumn<Row> {
  heading: string;
  /** In characters. */
  width: number;
  cell: (row: Row) => string | number | null | undefined;
}

type Value = string | number | null;

// Papaparse's own pattern misses a cell of several lines.
const FORMULA = /^[=+\-@\t\r]/;
/** Without it, Excel takes UTF-8 for the system's own encoding. */
const BYTE_ORDER_MARK = '\ufeff';
/** Also keeps the zero and plus of a phone that is typed over the cell later. */
const TEXT_FORMAT = '@';
/** Older Excels show a longer cell in the text format as `####`. */
const LONGEST_FORMATTED = 255;

/** A file in which text stays text, for a spreadsheet and for our own import. */
export async function writeSheet<Row>(
  format: ExportFormat,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<Buffer> {
  const headings = columns.map(({ heading }) => heading);
  const body = rows.map((row) =>
    columns.map(({ cell }): Value => {
      const value = cell(row);
      return typeof value === 'string' ? guard(value) || null : (value ?? null);
    }),
  );
  if (format === 'csv') {
    const text = Papa.unparse([headings, ...body], { escapeFormulae: FORMULA });
    return Buffer.from(`${BYTE_ORDER_MARK}${text}\r\n`);
  }
  const header = headings.map((value): Cell => ({ value, fontWeight: 'bold' }));
  return writeExcelFile([header, ...body.map((values) => values.map(workbookCell))], {
    sheet: 'Guests',
    stickyRowsCount: 1,
    columns: columns.map(({ width }) => ({ width })),
  }).toBuffer();
}

function workbookCell(value: Value): Cell {
  const isText = typeof value === 'string' && value.length <= LONGEST_FORMATTED;
  return isText ? { value, type: String, format: TEXT_FORMAT } : value;
}
