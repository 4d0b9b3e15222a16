// A program that reads and writes the guest files that it is sent, until its parent lets it go.
import { serialize } from 'node:v8';
import { Refusal } from '@dawat/domain';
import type { ReadOptions } from './read-guests.ts';
import { listTooLarge } from './refusals.ts';
import type { Grid } from './writing/grid.ts';

/** The server holds several copies of what was read, as it plans the import and reports on it. */
const MOST_READ_BYTES = 8 * 2 ** 20;

// Each is loaded when first asked for, so that the process starts quickly.
const TASKS = {
  read: async (file: Uint8Array, options: ReadOptions) => {
    const guests = await (await import('./read-sheets.ts')).readGuestSheet(file, options);
    if (serialize(guests).length > MOST_READ_BYTES) throw listTooLarge();
    return guests;
  },
  csv: async (grid: Grid) => (await import('./writing/write-csv.ts')).writeCsv(grid),
  xlsx: async (grid: Grid) => (await import('./writing/write-workbook.ts')).writeWorkbook(grid),
};

export type Tasks = typeof TASKS;

export interface Answer {
  result?: unknown;
  /** A fault of ours, and not of the file. */
  error?: unknown;
  /** Whether the process now holds too much to be kept for the next file. */
  hasGrown?: boolean;
  refusal?: Pick<Refusal, 'kind' | 'code' | 'message' | 'errors'>;
}

const MOST_KEPT_BYTES = 45 * 2 ** 20;
const atStart = process.memoryUsage.rss();

process.on('message', async ({ name, values }: { name: keyof Tasks; values: unknown[] }) => {
  let answer: Answer;
  try {
    answer = { result: await Reflect.apply(TASKS[name], undefined, values) };
  } catch (error) {
    // A copied error would keep its message alone.
    answer =
      error instanceof Refusal ? { refusal: { ...error, message: error.message } } : { error };
  }
  process.send?.({ ...answer, hasGrown: process.memoryUsage.rss() - atStart > MOST_KEPT_BYTES });
});
