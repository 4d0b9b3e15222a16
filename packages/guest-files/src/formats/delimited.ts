import { LIMITS } from '@dawat/domain';
import Papa from 'papaparse';
import { tooManyRows, unreadableFile } from '../refusals.ts';
import { addRow, LAST_ROW, type Table } from '../table.ts';

const SEPARATORS = ['\t', ';', ','];
/** Excel obeys this first line and does not show it as a row. */
const SEPARATOR_LINE = /^"?sep=([,;\t|])"?[,;\t]*\n/i;
const SAMPLE_CHARACTERS = 20_000;

/** Text whose cells are parted by commas, semicolons or tabs. */
export function readDelimited(saved: string): Table {
  // Papaparse knows one kind of line end for each file.
  const lines = saved.replace(/\r\n?/g, '\n');
  const text = lines.replace(SEPARATOR_LINE, '');
  const table: Table = [];
  let number = 0;
  const delimiter = SEPARATOR_LINE.exec(lines)?.[1] ?? likeliestSeparator(text);
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: '\n',
    // Fast mode splits the whole text before the first row can be counted.
    fastMode: false,
    step({ data, errors }) {
      number += 1;
      if (number > LAST_ROW + 1) throw tooManyRows();
      // The parser reads on to the next quotation mark, and would swallow the guests in between.
      if (errors.length > 0) {
        throw unreadableFile(
          'broken_quotes',
          `Row ${number} has a cell that starts with a quotation mark (") but does not end with one. Remove the mark, or save the file again from a spreadsheet.`,
        );
      }
      addRow(table, number, data);
    },
  });
  return table;
}

/** Drops empty cells that decide nothing, since millions of them would hold up the reader. */
function withoutPadding(text: string, separator: string): string {
  let end = text.length;
  while (text[end - 1] === separator || text[end - 1] === '\n') end -= 1;
  // Whatever follows such a run is past the last column, however long the run.
  const run = separator.repeat(LIMITS.fileColumns);
  const longRun = new RegExp(
    `(?<![${separator}])[${separator}]{${run.length}}[${separator}]+`,
    'g',
  );
  return text.slice(0, end).replace(longRun, run);
}

/**
 * The separator that parts the most rows, and then into the most cells. Papaparse's own guess wants
 * rows of even length, which titles and guests without a phone spoil.
 */
function likeliestSeparator(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE_CHARACTERS);
  const trials = SEPARATORS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline: '\n' });
    const parted = data.filter((cells) => cells.length > 1);
    return { delimiter, rows: parted.length, cells: parted.flat().length };
  });
  return trials.reduce((best, trial) =>
    (trial.rows - best.rows || trial.cells - best.cells) > 0 ? trial : best,
  ).delimiter;
}
