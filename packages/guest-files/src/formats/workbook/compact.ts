import { LIMITS } from '@dawat/domain';
import { columnLetter, columnNumber } from '../../column-letters.ts';
import { tooManyColumns, tooManyRows } from '../../refusals.ts';
import { LAST_ROW, MOST_TABLE_ROWS } from '../../table.ts';
import { damaged, tooLargeUnpacked } from './refusals.ts';

export interface CompactSheet {
  xml: string;
  /** For each row that is left, the number that the spreadsheet shows. */
  numbers: number[];
}

/** Rows times columns, since the parser pads every row to the widest. */
const MOST_CELLS = 2_000_000;
const MOST_VALUES = 200_000;
export const NO_VALUE = '#VALUE!';

const ROW_START = /<(?:\w+:)?row\b([^<>]*)>/g;
const CELL_START = /<(?:\w+:)?c\b([^<>]*)>/g;
const HAS_CONTENT = /<(?:\w+:)?[vtf]\b[^<>]*(?<!\/)>[^<]/;
const HAS_VALUE = /<(?:\w+:)?[vt]\b[^<>]*(?<!\/)>[^<]/;
const WHOLE_DATE = />\d{4}-(0\d|1[0-2])-([0-2]\d|3[01])(T[\d:.]+Z?)?</;
const MERGE = /<(?:\w+:)?mergeCell\b[^<>]*\sref=["']([A-Z]+)(\d+):([A-Z]+)\2["']/g;
const FORMULA = /<(?:\w+:)?f\b/;
/** A formula that gives "", as those filled down below a list do. */
const EMPTY_RESULT = /<(?:\w+:)?v\b/;

/**
 * A sheet's filled cells alone, on consecutive rows. The parser has no limits and pads up to the
 * farthest cell, so this is where a sheet is measured, before anything is built from it.
 */
export function compactSheet(xml: string): CompactSheet {
  refuseManyValues(xml);
  const numbers: number[] = [];
  const rows: string[] = [];
  let number = 0;
  let width = 0;
  for (const [attributes, content] of pieces(xml, ROW_START, 'row>')) {
    const previous = number;
    number = Number(/\sr=["'](\d+)/.exec(attributes)?.[1] ?? number + 1);
    if (number <= previous) throw damaged();
    if (number > LAST_ROW) throw tooManyRows();
    if (!HAS_CONTENT.test(content)) continue;

    let cells = '';
    for (const cell of filledCells(content)) {
      if (cell.column > LIMITS.fileColumns) throw tooManyColumns(number);
      width = Math.max(width, cell.column);
      cells += `<c r="${columnLetter(cell.column - 1)}${rows.length + 1}"${cell.rest}</c>`;
    }
    if (cells === '') continue;
    numbers.push(number);
    rows.push(`<row r="${rows.length + 1}">${cells}</row>`);
    if (rows.length > MOST_TABLE_ROWS) throw tooManyRows();
    if (rows.length * width > MOST_CELLS) throw tooLargeUnpacked();
  }
  return { xml: `<worksheet><sheetData>${rows.join('')}</sheetData></worksheet>`, numbers };
}

/** A quick count, which spares the slower walk through a sheet that is full. */
function refuseManyValues(xml: string): void {
  const value = new RegExp(HAS_VALUE, 'g');
  for (let count = 1; value.test(xml); count += 1) {
    if (count > MOST_VALUES) throw tooLargeUnpacked();
  }
}

/** The last column's index of each cell that is merged sideways, by the cell's address. */
export function mergesOf(xml: string): Map<string, number> {
  const merges = new Map<string, number>();
  for (const [, first, row, last = ''] of xml.matchAll(MERGE)) {
    merges.set(`${first}${row}`, columnNumber(last) - 1);
  }
  return merges;
}

/** `rest` is what follows a cell's address. Errors and bare times stay text: the parser takes neither. */
function* filledCells(row: string): Generator<{ column: number; rest: string }> {
  let column = 0;
  for (const [attributes, content] of pieces(row, CELL_START, 'c>')) {
    const address = /\sr=["']([A-Z]+)\d+["']/.exec(attributes);
    const previous = column;
    column = address?.[1] ? columnNumber(address[1]) : column + 1;
    if (column <= previous) throw damaged();
    if (HAS_VALUE.test(content)) {
      const unread = WHOLE_DATE.test(content) ? /\st=["']e["']/ : /\st=["'][de]["']/;
      const kept = attributes.replace(address?.[0] ?? '', '').replace(unread, ' t="str"');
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
    if (position < 0) throw damaged();
    yield [attributes, xml.slice(from, position)];
  }
}
