import { columnLetter, columnNumber } from '../../column-letters.ts';
import { type Job, Unreadable } from './job.ts';

export interface CompactSheet {
  xml: string;
  /** For each row that is left, the number that the spreadsheet shows. */
  numbers: number[];
}

/** Rows times columns, since the parser pads every row to the widest. */
const MOST_CELLS = 2_000_000;
const MOST_VALUES = 600_000;
const LAST_ROW = 1_048_576;
export const NO_VALUE = '#VALUE!';

const ROW_START = /<(?:\w+:)?row\b([^<>]*)>/g;
const CELL_START = /<(?:\w+:)?c\b([^<>]*)>/g;
const HAS_CONTENT = /<(?:\w+:)?[vtf]\b[^<>]*(?<!\/)>[^<]/;
const HAS_VALUE = /<(?:\w+:)?[vt]\b[^<>]*(?<!\/)>[^<]/;
const FORMULA = /<(?:\w+:)?f\b/;
/** A formula that gives "", as those filled down below a list do. */
const EMPTY_RESULT = /<(?:\w+:)?v\b/;

/**
 * A sheet's filled cells alone, on consecutive rows. The parser has no limits and pads up to the
 * farthest cell, so this is where a sheet is measured, before anything is built from it.
 */
export function compactSheet(xml: string, most: Job['most']): CompactSheet {
  refuseManyValues(xml);
  const numbers: number[] = [];
  const rows: string[] = [];
  let number = 0;
  let width = 0;
  for (const [attributes, content] of pieces(xml, ROW_START, 'row>')) {
    const previous = number;
    number = Number(/\sr=["'](\d+)/.exec(attributes)?.[1] ?? number + 1);
    if (number <= previous) throw new Unreadable({ cause: 'damaged' });
    if (number > LAST_ROW) throw new Unreadable({ cause: 'too_many_rows' });
    if (!HAS_CONTENT.test(content)) continue;

    let cells = '';
    for (const cell of filledCells(content)) {
      if (cell.column > most.columns) {
        throw new Unreadable({ cause: 'too_many_columns', row: number });
      }
      width = Math.max(width, cell.column);
      cells += `<c r="${columnLetter(cell.column - 1)}${rows.length + 1}"${cell.rest}</c>`;
    }
    if (cells === '') continue;
    numbers.push(number);
    rows.push(`<row r="${rows.length + 1}">${cells}</row>`);
    if (rows.length > most.rows) throw new Unreadable({ cause: 'too_many_rows' });
    if (rows.length * width > MOST_CELLS) throw new Unreadable({ cause: 'too_large' });
  }
  return { xml: `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`, numbers };
}

/** A quick count, which spares the slower walk through a sheet that is full. */
function refuseManyValues(xml: string): void {
  const value = new RegExp(HAS_VALUE, 'g');
  for (let count = 1; value.test(xml); count += 1) {
    if (count > MOST_VALUES) throw new Unreadable({ cause: 'too_large' });
  }
}

/** `rest` is what follows a cell's address. Errors stay as text: the parser would drop them. */
function* filledCells(row: string): Generator<{ column: number; rest: string }> {
  let column = 0;
  for (const [attributes, content] of pieces(row, CELL_START, 'c>')) {
    const address = /\sr=["']([A-Z]+)\d+["']/.exec(attributes);
    const previous = column;
    column = address?.[1] ? columnNumber(address[1]) : column + 1;
    if (column <= previous) throw new Unreadable({ cause: 'damaged' });
    if (HAS_VALUE.test(content)) {
      const kept = attributes.replace(address?.[0] ?? '', '').replace(/\st=["']e["']/, ' t="str"');
      yield { column, rest: `${kept}>${content}` };
    } else if (FORMULA.test(content)) {
      const isCalculated = /\st=["']str["']/.test(attributes) && EMPTY_RESULT.test(content);
      if (!isCalculated) yield { column, rest: ` t="str"><v>${NO_VALUE}</v>` };
    }
  }
}

/** The attributes and content of each element that `start` opens. Rows and cells never nest. */
function* pieces(xml: string, start: RegExp, end: string): Generator<[string, string]> {
  let position = 0;
  for (;;) {
    start.lastIndex = position;
    const [tag, attributes = ''] = start.exec(xml) ?? [];
    if (!tag) return;
    const from = start.lastIndex;
    const prefix = tag.slice(1, -attributes.length - end.length);
    position = attributes.endsWith('/') ? from : xml.indexOf(`</${prefix}${end}`, from);
    if (position < 0) throw new Unreadable({ cause: 'damaged' });
    yield [attributes, xml.slice(from, position)];
  }
}
