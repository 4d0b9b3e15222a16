import { setTimeout as sleep } from 'node:timers/promises';
import type { Check } from './verdict.ts';
import { failure, ok, type Verdict, warning } from './verdict.ts';

const TIMEOUT_MS = 15_000;
/** Time for a running Dawat to find a database that came back a moment ago. */
const SECOND_LOOK_MS = 2_000;

/** Whether the running Dawat serves guests, which a connection of the doctor's own cannot show. */
export async function checkSite(localUrl: string): Promise<Check> {
  const verdict = await judgeSite(localUrl);
  if (verdict.status !== 'failure') return { name: 'Site', ...verdict };
  await sleep(SECOND_LOOK_MS);
  return { name: 'Site', ...(await judgeSite(localUrl)) };
}

async function judgeSite(localUrl: string): Promise<Verdict> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const response = await fetch(`${localUrl}/healthz`, { signal, redirect: 'manual' }).catch(
    () => undefined,
  );
  if (!response && !signal.aborted) {
    return warning(
      `Dawat is not running at ${localUrl}.`,
      'Start it, or links will not open. If it is running, give the doctor the same HOST and PORT.',
    );
  }
  if ((await response?.text().catch(() => '')) === '{"status":"ok"}') {
    return ok(`Dawat is running at ${localUrl}, and can save answers.`);
  }
  return response?.status === 503
    ? failure(
        `Dawat is running at ${localUrl}, but cannot save answers.`,
        "Mend what fails above, and it recovers by itself. If nothing does, read Dawat's log.",
      )
    : failure(
        `What listens at ${localUrl} does not answer as Dawat does.`,
        'Check HOST and PORT, then restart Dawat.',
      );
}
