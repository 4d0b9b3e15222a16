import { type JobAudience, type JobKind, type JobReason, lastTimeToFollowUp } from '@dawat/domain';
import type { Job, JobGuest } from '../queue/load-jobs.ts';
import { KINDS_ENDED_BY_CALLING_OFF, KINDS_HOLDING_DETAILS } from '../withdraw.ts';

const WAVE_AUDIENCES: Partial<Record<JobKind, JobAudience>> = {
  reminder: 'accepted',
  nudge: 'unanswered',
};

/**
 * What has changed since the job was recorded, so that it must not go. A mail about several guests
 * stops if it is wrong for any of them, or needless for all.
 */
export function reasonToSkip(job: Job, now: Date): JobReason | null {
  const { guests } = job;
  if (job.kind === 'test') return job.address ? null : 'no_address';
  const isErased = guests.length === 0 || (job.batch_id !== null && job.body_text === null);
  if (isErased || guests.some(({ is_deleted }) => is_deleted)) return 'guest_deleted';
  if (job.is_batch_stopped) return 'batch_stopped';
  // A co-host's merge moves only the guests of her own events.
  if (new Set(guests.map(({ household_id }) => household_id)).size > 1) return 'guests_merged';

  const wrong = guests.map((guest) => whyWrong(job, guest)).find(Boolean);
  const needless = guests.map((guest) => whyNeedless(job, guest, now));
  return wrong ?? (needless.every(Boolean) ? (needless[0] ?? null) : null);
}

function whyWrong(job: Job, { kind, ...guest }: JobGuest): JobReason | null {
  if (guest.is_called_off && KINDS_ENDED_BY_CALLING_OFF.includes(kind)) return 'event_called_off';
  if (guest.is_outdated && job.body_text !== null && KINDS_HOLDING_DETAILS.includes(kind))
    return 'event_changed';
  if (guest.exclusion) return guest.exclusion;
  return job.token === null && !guest.wave_run_id ? 'link_replaced' : null;
}

function whyNeedless(job: Job, guest: JobGuest, now: Date): JobReason | null {
  const { kind, rsvp_status: status, useless_from: end } = guest;
  // Mail that an admin sends after its time is meant so. A wave has an expiry of its own.
  if (!guest.wave_run_id && end !== null && job.created_at < end && now >= end)
    return 'held_too_long';
  if (kind === 'nudge' && now >= lastTimeToFollowUp(guest, guest.invited_at))
    return 'answers_closed';
  const audience = guest.wave_run_id ? WAVE_AUDIENCES[kind] : job.audience;
  if (audience === 'unanswered' && status !== 'pending') return 'already_answered';
  if (audience === 'accepted' && status !== 'accepted') return 'not_coming';
  // A reminder is of no use to those who have said that they are not coming.
  return kind === 'reminder' && (status === 'declined' || status === 'cancelled')
    ? 'not_coming'
    : null;
}
