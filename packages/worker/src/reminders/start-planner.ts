import { Alarm } from '../sender/alarm.ts';
import type { SenderContext } from '../sender/context.ts';
import { queueDueWaves } from './queue-waves.ts';

const POLL_MS = 5_000;

/** Queues waves as they fall due. Gives its own stop. */
export function startPlanner(context: SenderContext, pollMs = POLL_MS): () => Promise<void> {
  const alarm = new Alarm();
  let isStopped = false;

  async function run(): Promise<void> {
    let isFailing = false;
    while (!isStopped) {
      try {
        await queueDueWaves(context);
        isFailing = false;
      } catch (err) {
        if (!isFailing) context.log.error({ err }, 'cannot plan reminders; trying again');
        isFailing = true;
      }
      await alarm.sleep(pollMs);
    }
  }

  const running = run();
  return () => {
    isStopped = true;
    alarm.ring();
    return running;
  };
}
