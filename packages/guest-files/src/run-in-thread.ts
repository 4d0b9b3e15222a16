import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { type ExportFormat, Refusal } from '@dawat/domain';
import type { Answer, Tasks } from './file-thread.ts';
import type { ReadOptions } from './read-guests.ts';
import type { GuestSheet } from './read-sheets.ts';
import { fileRefusal } from './refusals.ts';
import { type SheetColumn, toGrid } from './writing/grid.ts';

/** For an upload. Its limits refuse a large one long before this, and a busy server still reads a good one. */
const PATIENCE_MS = 20_000;
const HEAP_MEGABYTES = 384;
/** A preview is soon followed by another, or by the import. After that the memory is better given back. */
const IDLE_MS = 15_000;

let thread: Worker | undefined;
let idle: NodeJS.Timeout | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** The guests in a file of any format. Refuses a file that cannot be used. */
export function readGuestFile(file: Uint8Array, options: ReadOptions): Promise<GuestSheet> {
  return runInThread('read', file, options);
}

export async function writeSheet<Row>(
  format: ExportFormat,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<Buffer> {
  return Buffer.from(await runInThread(format, toGrid(columns, rows)));
}

/** In a thread, so that guests' pages do not wait; one at a time, so that files share one memory cap. */
function runInThread<Name extends keyof Tasks>(
  name: Name,
  ...values: Parameters<Tasks[Name]>
): ReturnType<Tasks[Name]> {
  const result = queue.then(() => ask(name, values));
  queue = result.catch(() => undefined);
  return result as ReturnType<Tasks[Name]>;
}

async function ask(name: keyof Tasks, values: unknown[]): Promise<unknown> {
  clearTimeout(idle);
  thread ??= startThread();
  thread.postMessage({ name, values });
  const signal = name === 'read' ? AbortSignal.timeout(PATIENCE_MS) : undefined;
  const [answer]: Answer[] = await once(thread, 'message', { signal }).catch(giveUp);
  idle = setTimeout(stopThread, IDLE_MS).unref();
  if (!answer?.refusal) return answer?.result;
  const { kind, code, message, errors } = answer.refusal;
  throw new Refusal(kind, code, message, errors);
}

function giveUp(error: NodeJS.ErrnoException): never {
  stopThread();
  if (error.code !== 'ABORT_ERR' && error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
  throw fileRefusal('too_large', 'too_large', 'This list is too large. Take it in several parts.');
}

function startThread(): Worker {
  const options = { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } };
  // The bundle has the thread as an entry of its own. From source, Node 20 keeps tsx from a thread.
  const source = JSON.stringify(new URL('./file-thread.ts', import.meta.url));
  const load = `import('tsx/esm/api').then(({ register }) => (register(), import(${source})))`;
  const worker = import.meta.url.endsWith('.ts')
    ? new Worker(load, { ...options, eval: true, execArgv: [] })
    : new Worker(new URL('./file-thread.js', import.meta.url), options);
  // It holds the process open only while an answer is awaited, which also hears of its errors.
  worker.on('error', () => {}).unref();
  worker.once('exit', () => {
    if (thread === worker) thread = undefined;
  });
  return worker;
}

function stopThread(): void {
  void thread?.terminate();
  thread = undefined;
}
