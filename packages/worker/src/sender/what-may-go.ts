import type { JobReason } from '@dawat/domain';
import { leaveOut } from '../parts.ts';
import type { Job, JobGuest } from '../queue/load-jobs.ts';
import { whyWaveIsStale } from '../reminders/stale.ts';
import type { SenderContext } from './context.ts';
import { reasonToSkip } from './reason-to-skip.ts';

/**
 * The job as it may still go, or why it may not. Mail that is worded as it leaves loses the guests
 * for whom it is now wrong or needless, and goes to the rest.
 */
export async function whatMayGo({ db, clock }: SenderContext, job: Job): Promise<Job | JobReason> {
  const now = clock.now();
  const [first] = job.guests;
  if (!first || job.body_text !== null || job.batch_id !== null)
    return reasonToSkip(job, now) ?? job;

  const reasons = new Map<JobGuest, JobReason>();
  for (const guest of job.guests) {
    // A co-host's merge moves only the guests of her own events, and the address is the first guest's.
    const reason =
      guest.household_id === first.household_id
        ? (reasonToSkip({ ...job, guests: [guest] }, now) ??
          (await whyWaveIsStale(db, guest, job.rehearsal, now)))
        : 'guests_merged';
    if (reason) reasons.set(guest, reason);
  }
  const guests = job.guests.filter((guest) => !reasons.has(guest));
  const ownReason = guests.length === 0 && reasons.get(first);
  if (ownReason) reasons.delete(first);
  const parts = [...reasons].map(([{ id }, reason]) => ({ job_id: job.id, guest_id: id, reason }));
  await leaveOut(db, parts, now);
  return ownReason || { ...job, guests };
}
