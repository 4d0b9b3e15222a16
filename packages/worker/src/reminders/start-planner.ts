import { type Loop, startLoop } from '../loop.ts';
import { shortenImpossibleWaits } from '../queue/set-back.ts';
import type { SenderContext } from '../sender/context.ts';
import { queueDueWaves } from './queue-waves.ts';

const POLL_MS = 5_000;

/** Does what the passing of time asks for: queues waves, and notices a clock that was set back. */
export function startPlanner(context: SenderContext, pollMs = POLL_MS): Loop {
  return startLoop({
    async step() {
      await shortenImpossibleWaits(context.db, context.clock.now());
      await queueDueWaves(context);
      return pollMs;
    },
    retryMs: pollMs,
    onFailure: (err) => context.log.error({ err }, 'cannot plan reminders; trying again'),
  });
}
