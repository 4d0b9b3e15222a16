import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { type ExportFormat, oneAtATime, Refusal } from '@dawat/domain';
import type { Answer, Tasks } from './file-process.ts';
import type { ReadOptions } from './read-guests.ts';
import type { GuestSheet } from './read-sheets.ts';
import { listTooLarge } from './refusals.ts';
import { type SheetColumn, toGrid } from './writing/grid.ts';

/** For an upload. Its limits refuse a large one long before this, and a busy server still reads a good one. */
const PATIENCE_MS = 20_000;
const HEAP_MEGABYTES = 64;
/** An export is never refused, so its heap grows with it. */
const CELLS_A_MEGABYTE = 700;
/** A preview is soon followed by another, or by the import. After that the memory is better given back. */
const IDLE_MS = 15_000;

// The bundle has the program as an entry of its own, beside the server's.
const [PROGRAM, LOADER] = import.meta.url.endsWith('.ts')
  ? ['./file-process.ts', ['--import', 'tsx']]
  : ['./file-process.js', []];

let running: { child: ChildProcess; heap: number } | undefined;
let idle: NodeJS.Timeout | undefined;
const inTurn = oneAtATime();

/** The guests in a file of any format. Refuses a file that cannot be used. */
export function readGuestFile(file: Uint8Array, options: ReadOptions): Promise<GuestSheet> {
  return runInProcess(HEAP_MEGABYTES, 'read', file, options);
}

export async function writeSheet<Row>(
  format: ExportFormat,
  columns: SheetColumn<Row>[],
  rows: Row[],
): Promise<Buffer> {
  const needed = Math.ceil((rows.length * columns.length) / CELLS_A_MEGABYTE);
  const heap = Math.max(HEAP_MEGABYTES, needed);
  return Buffer.from(await runInProcess(heap, format, toGrid(columns, rows)));
}

/** Ends the process that waits for another file, to make room for other work. */
export function releaseFileMemory(): Promise<void> {
  return inTurn(stop);
}

/**
 * Apart, so that guests' pages do not wait; one at a time, so that files share one memory cap.
 * Not in a thread, which can take the server with it when it runs out of memory.
 */
function runInProcess<Name extends keyof Tasks>(
  heap: number,
  name: Name,
  ...values: Parameters<Tasks[Name]>
): ReturnType<Tasks[Name]> {
  return inTurn(() => ask(heap, name, values)) as ReturnType<Tasks[Name]>;
}

async function ask(heap: number, name: keyof Tasks, values: unknown[]): Promise<unknown> {
  clearTimeout(idle);
  if (running?.heap !== heap) await stop();
  running ??= { child: start(heap), heap };
  const { child } = running;
  const patience =
    name === 'read' ? setTimeout(() => child.kill('SIGKILL'), PATIENCE_MS) : undefined;
  const answer = await answerOf(child, { name, values }).finally(() => clearTimeout(patience));
  if (answer.hasGrown) await stop();
  else idle = setTimeout(stop, IDLE_MS).unref();
  if (answer.error) throw answer.error;
  if (!answer.refusal) return answer.result;
  const { kind, code, message, errors } = answer.refusal;
  throw new Refusal(kind, code, message, errors);
}

function answerOf(child: ChildProcess, job: object): Promise<Answer> {
  return new Promise<Answer>((resolve, reject) => {
    // A signal is the end of our patience, or of its memory.
    const onClose = (code: number | null, signal: string | null): void =>
      reject(signal ? listTooLarge() : new Error(`The file reader ended with code ${code}`));
    child.once('close', onClose).once('error', reject);
    child.once('message', (answer: Answer) => {
      child.off('close', onClose).off('error', reject).unref();
      resolve(answer);
    });
    // It holds this process open only while an answer is awaited.
    child.ref();
    child.send(job);
  });
}

function start(heap: number): ChildProcess {
  const child = fork(new URL(PROGRAM, import.meta.url), {
    execArgv: [...LOADER, `--max-old-space-size=${heap}`, '--max-semi-space-size=2'],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    // So that Ctrl-C reaches the server alone, which finishes its work first.
    detached: true,
  });
  child.channel?.unref();
  const forget = (): void => {
    if (running?.child === child) running = undefined;
  };
  return child.on('error', forget).once('exit', forget);
}

async function stop(): Promise<void> {
  const child = running?.child;
  running = undefined;
  child?.ref();
  if (child?.kill('SIGKILL')) await once(child, 'exit');
}
