import { type Loop, startLoop } from '../loop.ts';
import type { SenderContext } from '../sender/context.ts';
import { queueDueWaves } from './queue-waves.ts';

const POLL_MS = 5_000;

/** Queues waves as they fall due. */
export function startPlanner(context: SenderContext, pollMs = POLL_MS): Loop {
  return startLoop({
    step: () => queueDueWaves(context).then(() => pollMs),
    retryMs: pollMs,
    onFailure: (err) => context.log.error({ err }, 'cannot plan reminders; trying again'),
  });
}
