import type { ExportFormat } from '@dawat/domain';
import { guard } from '../cells/text.ts';
import { runInThread } from '../thread/run.ts';

export interface SheetColumn<Row> {
  heading: string;
  /** In characters. */
  width: number;
  cell: (row: Row) => string | number | null | undefined;
}

export type Value = string | number | null;

export interface Grid {
  headings: string[];
  widths: number[];
  body: Value[][];
}

/** A file in which text stays text, for a spreadsheet and for our own import. */
export async function writeSheet<Row>(
  format: ExportFormat,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<Buffer> {
  const body = rows.map((row) =>
    columns.map(({ cell }): Value => {
      const value = cell(row);
      return typeof value === 'string' ? guard(value) || null : (value ?? null);
    }),
  );
  const headings = columns.map(({ heading }) => heading);
  const widths = columns.map(({ width }) => width);
  return Buffer.from(await runInThread(format, { headings, widths, body }));
}
