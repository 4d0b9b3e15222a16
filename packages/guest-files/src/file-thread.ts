import { parentPort } from 'node:worker_threads';
import { Refusal } from '@dawat/domain';
import type { ReadOptions } from './read-guests.ts';
import type { Grid } from './writing/grid.ts';

// Each is loaded when first asked for, so that the thread starts quickly.
const TASKS = {
  read: async (file: Uint8Array, options: ReadOptions) =>
    (await import('./read-sheets.ts')).readGuestSheet(file, options),
  csv: async (grid: Grid) => (await import('./writing/write-csv.ts')).writeCsv(grid),
  xlsx: async (grid: Grid) => (await import('./writing/write-workbook.ts')).writeWorkbook(grid),
};

export type Tasks = typeof TASKS;

export interface Answer {
  result?: unknown;
  refusal?: Pick<Refusal, 'kind' | 'code' | 'message' | 'errors'>;
}

parentPort?.on('message', async ({ name, values }: { name: keyof Tasks; values: unknown[] }) => {
  let answer: Answer;
  try {
    answer = { result: await Reflect.apply(TASKS[name], undefined, values) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    // A copied error would keep its message alone.
    answer = { refusal: { ...error, message: error.message } };
  }
  parentPort?.postMessage(answer);
});
