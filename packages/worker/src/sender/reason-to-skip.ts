import { type JobReason, lastTimeToNudge } from '@dawat/domain';
import type { Job } from '../queue/load-jobs.ts';
import { KINDS_ENDED_BY_CALLING_OFF, KINDS_HOLDING_DETAILS } from '../withdraw.ts';

/** What has changed since the job was recorded, so that it must not go. */
export function reasonToSkip(job: Job, now: Date): JobReason | null {
  const { guest, kind, audience } = job;
  if (kind === 'test') return job.address ? null : 'no_address';
  if (!guest) return 'guest_deleted';
  if (job.is_batch_stopped) return 'batch_stopped';
  if (job.event.is_called_off && KINDS_ENDED_BY_CALLING_OFF.includes(kind)) {
    return 'event_called_off';
  }
  if (job.is_outdated && job.body_text !== null && KINDS_HOLDING_DETAILS.includes(kind))
    return 'event_changed';
  if (wasHeldTooLong(job, now)) return 'held_too_long';
  if (kind === 'nudge' && now >= lastTimeToNudge(job, job.invited_at)) return 'answers_closed';
  if (guest.exclusion) return guest.exclusion;
  if (job.link_version !== null && job.link_version !== guest.link_version) return 'link_replaced';
  if (audience === 'unanswered' && guest.rsvp_status !== 'pending') return 'already_answered';
  if (audience === 'accepted' && guest.rsvp_status !== 'accepted') return 'not_coming';
  return null;
}

/** Mail that an admin sends after its time is meant so. A wave has an expiry of its own. */
function wasHeldTooLong({ useless_from: end, wave_run_id, created_at }: Job, now: Date): boolean {
  return !wave_run_id && end !== null && created_at < end && now >= end;
}
