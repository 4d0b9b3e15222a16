import { guard } from '../cells/text.ts';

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

/** Cells in which text stays text, for a spreadsheet and for our own import. */
export function toGrid<Row>(columns: SheetColumn<Row>[], rows: Row[]): Grid {
  const body = rows.map((row) =>
    columns.map(({ cell }): Value => {
      const value = cell(row);
      return typeof value === 'string' ? guard(value) || null : (value ?? null);
    }),
  );
  const headings = columns.map(({ heading }) => heading);
  const widths = columns.map(({ width }) => width);
  return { headings, widths, body };
}
