import { type JobReason, lastTimeToFollowUp, links, quietHoursOf, quietUntil } from '@dawat/domain';
import { finishMail } from '../finish-mail.ts';
import { addressForMail } from '../public-address.ts';
import type { Job } from '../queue/load-jobs.ts';
import type { Outcome } from '../queue/outcomes.ts';
import { whyWaveIsStale } from '../reminders/stale.ts';
import { type WordedJob, wordJob } from '../templates/word-job.ts';
import type { OutgoingMail, Transport } from '../transports/transport.ts';
import { KINDS_ENDED_BY_CALLING_OFF, KINDS_HOLDING_DETAILS } from '../withdraw.ts';
import type { SenderContext } from './context.ts';

/** The one path from a job to a transport. `waitForTurn` gives `false` if the mail may not start. */
export async function processJob(
  context: SenderContext,
  job: Job,
  transport: Transport,
  waitForTurn: () => Promise<boolean>,
): Promise<Outcome> {
  const { clock } = context;
  const reason =
    reasonToSkip(job, clock.now()) ?? (await whyWaveIsStale(context.db, job, clock.now()));
  if (reason) return { kind: 'skip', reason };

  const until = !job.override_quiet_hours && quietUntil(clock.now(), quietHoursOf(job.event));
  if (until) return { kind: 'quiet', until };

  const publicUrl = addressForMail(context.publicUrl, job.served_at);
  const worded = await wordJob({ ...context, publicUrl }, job);
  if (typeof worded === 'string') return { kind: 'skip', reason: worded };

  const mail = await transport.prepare(writeMail(job, worded, publicUrl));
  if (mail.kind !== 'ready') return mail;
  if (await waitForTurn()) return mail.send();
  mail.cancel();
  return { kind: 'release' };
}

function writeMail(job: Job, { calendar, ...worded }: WordedJob, publicUrl: string): OutgoingMail {
  const { event, guest, locale, address, unsubscribe_token } = job;
  if (!address || !unsubscribe_token) {
    throw new Error(`A job of kind ${job.kind} lacks its address.`);
  }
  const unsubscribeUrl = links.unsubscribe(publicUrl, unsubscribe_token);
  return {
    ...finishMail({ event, locale, ...worded, unsubscribeUrl }),
    calendar,
    jobId: job.id,
    coupleName: `${event.bride_name} & ${event.groom_name}`,
    to: { name: guest?.name ?? '', address },
    replyTo: event.host_email,
    unsubscribeUrl,
  };
}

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
  if (kind === 'nudge' && now >= lastTimeToFollowUp(job, job.invited_at)) return 'answers_closed';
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
