import { Alarm } from '../sender/alarm.ts';
import type { SenderContext } from '../sender/context.ts';
import { queueDueWaves } from './queue-waves.ts';

const POLL_MS = 5_000;

/** Queues waves as they fall due. Gives its own stop. */
export function startPlanner(context: SenderContext): () => Promise<void> {
  const alarm = new Alarm();
  let isStopped = false;

  async function run(): Promise<void> {
    while (!isStopped) {
      await queueDueWaves(context).catch((err: unknown) =>
        context.log.error({ err }, 'cannot plan reminders; trying again'),
      );
      await alarm.sleep(POLL_MS);
    }
  }

  const running = run();
  return () => {
    isStopped = true;
    alarm.ring();
    return running;
  };
}
