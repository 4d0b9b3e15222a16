import { renewLeases, takeOverLapsedJobs } from '../queue/leases.ts';
import { awaitEventUntil } from '../queue/retries.ts';
import { Alarm } from './alarm.ts';
import type { SenderContext } from './context.ts';
import type { Lane } from './lane.ts';

const BEAT_MS = 500;
/** An outage lapses the leases of living senders too. They get this long to write their outcomes. */
const BEATS_OF_GRACE = 6;

/** Renews this process's leases, and takes over those that others let lapse. Gives its own stop. */
export function keepLeases(
  { db, clock, log, mail }: SenderContext,
  lanes: Lane[],
): () => Promise<void> {
  const alarm = new Alarm();
  let isStopped = false;
  // This process may have started just as an outage ended.
  let grace = BEATS_OF_GRACE;
  let isFailing = false;

  async function beat(): Promise<void> {
    await renewLeases(
      db,
      lanes.flatMap((lane) => lane.claimIds()),
    );
    isFailing = false;
    if (grace > 0) {
      grace -= 1;
      return;
    }
    const jobIds = await takeOverLapsedJobs(db, clock.now(), awaitEventUntil(mail, clock.now()));
    if (jobIds.length === 0) return;
    log.warn({ job_ids: jobIds }, 'took over the jobs of a sender that stopped answering');
    for (const lane of lanes) lane.wake();
  }

  async function run(): Promise<void> {
    while (!isStopped) {
      await beat().catch((err: unknown) => {
        if (!isFailing) log.error({ err }, 'cannot keep leases; trying again');
        isFailing = true;
        grace = BEATS_OF_GRACE;
      });
      await alarm.sleep(BEAT_MS);
    }
  }

  const running = run();
  return () => {
    isStopped = true;
    alarm.ring();
    return running;
  };
}
