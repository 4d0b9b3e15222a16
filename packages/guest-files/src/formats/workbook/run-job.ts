import { Worker, type WorkerOptions } from 'node:worker_threads';
import type { Job, Outcome } from './job.ts';

/** The limits refuse a large file long before this. It is generous so that a busy server reads a good one. */
const PATIENCE_MS = 20_000;
const HEAP_MEGABYTES = 384;

let queue: Promise<unknown> = Promise.resolve();

/** In a thread, so that guests' pages do not wait; one at a time, so that uploads share one memory cap. */
export function runJob(job: Job): Promise<Outcome> {
  const outcome = queue.then(() => runInWorker(job));
  queue = outcome.catch(() => undefined);
  return outcome;
}

async function runInWorker(job: Job): Promise<Outcome> {
  const worker = startWorker({
    workerData: job,
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  let deadline: NodeJS.Timeout | undefined;
  try {
    return await new Promise<Outcome>((resolve, reject) => {
      deadline = setTimeout(resolve, PATIENCE_MS, { cause: 'too_large' });
      worker.once('message', resolve).on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'ERR_WORKER_OUT_OF_MEMORY') resolve({ cause: 'too_large' });
        else reject(error);
      });
    });
  } finally {
    clearTimeout(deadline);
    void worker.terminate();
  }
}

function startWorker(options: WorkerOptions): Worker {
  // The bundle has the worker as an entry of its own, beside the server's.
  if (!import.meta.url.endsWith('.ts')) {
    return new Worker(new URL('./workbook-worker.js', import.meta.url), options);
  }
  // On Node 20, `--import tsx` does not reach a thread.
  const source = JSON.stringify(new URL('./workbook-worker.ts', import.meta.url));
  const load = `import('tsx/esm/api').then(({ register }) => (register(), import(${source})))`;
  return new Worker(load, { ...options, eval: true, execArgv: [] });
}
