import { type Loop, startLoop } from '../loop.ts';
import { renewLeases, takeOverLapsedJobs } from '../queue/leases.ts';
import { awaitEventUntil } from '../queue/retries.ts';
import type { MailSettings } from '../settings.ts';
import type { SenderContext } from './context.ts';
import type { LaneLike } from './lane.ts';

const BEAT_MS = 500;
/** An outage lapses the leases of living senders too. They get this long to write their outcomes. */
const BEATS_OF_GRACE = 6;

/** Renews this process's leases, and takes over those that others let lapse. */
export function keepLeases(
  { db, clock, log }: SenderContext,
  lanes: LaneLike[],
  mailInUse: () => MailSettings,
): Loop {
  // From nought at a start too, which may come just as an outage ends.
  let beatsSinceOutage = 0;

  async function beat(): Promise<number> {
    await renewLeases(
      db,
      lanes.flatMap((lane) => lane.claimIds()),
    );
    beatsSinceOutage += 1;
    if (beatsSinceOutage > BEATS_OF_GRACE) await takeOver();
    return BEAT_MS;
  }

  async function takeOver(): Promise<void> {
    const jobIds = await takeOverLapsedJobs(
      db,
      clock.now(),
      awaitEventUntil(mailInUse(), clock.now()),
    );
    if (jobIds.length === 0) return;
    log.warn({ job_ids: jobIds }, 'took over the jobs of a sender that stopped answering');
    for (const lane of lanes) lane.wake();
  }

  return startLoop({
    step: beat,
    retryMs: BEAT_MS,
    onFailure(err) {
      beatsSinceOutage = 0;
      log.error({ err }, 'cannot keep leases; trying again');
    },
  });
}
