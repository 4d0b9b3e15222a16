import { fork } from 'node:child_process';
import { LIMITS } from '@dawat/domain';
import type { Job, Outcome } from './html-process.ts';
import { unusableCard } from './refusals.ts';

const PATIENCE_MS = 30_000;

// The bundle has the program as an entry of its own, beside the server's.
const [PROGRAM, LOADER] = import.meta.url.endsWith('.ts')
  ? ['./html-process.ts', ['--import', 'tsx']]
  : ['./html-process.js', []];

/** In a process of its own: jsdom is slow and large, and guests' pages must not wait for it. */
export async function sanitiseHtml(source: string): Promise<string> {
  if (Buffer.byteLength(source) > LIMITS.cardHtmlBytes) throw unusableCard('html_too_large');
  const elements = source.match(/<[a-z]/gi)?.length ?? 0;
  if (elements > LIMITS.cardElements) throw unusableCard('html_too_complex');

  const child = fork(new URL(PROGRAM, import.meta.url), {
    execArgv: [...LOADER, '--max-old-space-size=96', '--max-semi-space-size=2'],
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: PATIENCE_MS,
  });
  const outcome = await new Promise<Outcome>((resolve, reject) => {
    child.once('message', resolve).once('error', reject);
    // A signal is the timeout, or the end of its memory.
    child.once('close', (code, signal) =>
      signal
        ? resolve({ cause: 'html_too_complex' })
        : reject(new Error(`The HTML sanitiser ended with code ${code}`)),
    );
    child.send({ source, mostDepth: LIMITS.cardDepth } satisfies Job);
  });
  if ('cause' in outcome) throw unusableCard(outcome.cause);
  return outcome.markup;
}
