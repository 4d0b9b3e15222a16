import type { Db, Row } from '@dawat/db';
import type { Clock, JobReason, PauseReason } from '@dawat/domain';
import type { MailSettings } from '../settings.ts';
import type { SendResult } from '../transports/transport.ts';
import { uncount } from './daily-cap.ts';
import { clearDoubts, type Doubt, giveBackRefused, weighFault } from './doubts.ts';
import { suppress } from './feedback.ts';
import type { Job } from './load-jobs.ts';
import { endPauseOnSuccess, pauseSender, retryAfterPauseAt } from './pause.ts';
import { holdEventUntil } from './quiet-hours.ts';
import { slowSender } from './rate.ts';
import { awaitEventUntil, MOST_ATTEMPTS, MOST_UNKNOWN_OUTCOMES, retryAt } from './retries.ts';

export type Outcome =
  | SendResult
  | { kind: 'skip'; reason: JobReason }
  | { kind: 'quiet'; until: Date }
  /** Back to the queue untried. */
  | { kind: 'release' };

/** The provider took the mail, may have, or judged it: each counts against its daily limit. */
const COUNTED: Outcome['kind'][] = ['sent', 'unknown', 'fail'];

/**
 * Safe to repeat. What the outcome says of the address or the account is written first, and holds
 * even if the claim was lost; in that case the job is left alone and the result is `false`.
 */
export async function recordOutcome(
  { db, clock, mail }: { db: Db; clock: Clock; mail: MailSettings },
  claimId: string,
  job: Job,
  outcome: Outcome,
): Promise<boolean> {
  const now = clock.now();
  const doubt = job.rehearsal ? null : await judgeAccount(db, job, outcome, now);
  if (!COUNTED.includes(outcome.kind) || (outcome.kind === 'fail' && doubt?.pause))
    await uncount(db, claimId, job.id);
  if (outcome.kind === 'quiet') await holdEventUntil(db, job, outcome.until, now);
  if (outcome.kind === 'fail' && outcome.reason === 'hard_bounce')
    await suppress(db, job.address_hash, 'hard_bounce', now);
  const changes = changesFor(job, outcome, doubt, now, awaitEventUntil(mail, now));
  const wasOurs = await endClaim(db, claimId, job.id, changes);
  // Last, in case another wire's refusal showed the account at fault while this one was written.
  if (doubt) await giveBackRefused(db, now);
  return wasOurs;
}

/** Pauses, slows or resumes all real mail, by what became of this one. */
async function judgeAccount(db: Db, job: Job, outcome: Outcome, now: Date): Promise<Doubt | null> {
  switch (outcome.kind) {
    case 'skip':
    case 'quiet':
    case 'release':
      return null;
    case 'sent':
      await clearDoubts(db, job.address_hash);
      await endPauseOnSuccess(db, now);
      return null;
    case 'pause':
      await pauseSender(db, outcome.reason, now);
      return null;
    default: {
      if (outcome.kind === 'retry' && outcome.reason === 'throttled') await slowSender(db);
      const doubt = await weighFault(db, job, outcome);
      if (doubt?.pause) await pauseSender(db, doubt.pause, now);
      return doubt;
    }
  }
}

/** For a job that could not even be loaded. Safe to repeat. */
export async function giveBack(db: Db, claimId: string, jobId: string): Promise<void> {
  await uncount(db, claimId, jobId);
  await endClaim(db, claimId, jobId, { status: 'queued' });
}

type Changes = Partial<Row<'message_job'>>;

/** Changes a job and lets go of it, or gives `false` if the claim was lost. */
async function endClaim(
  db: Db,
  claimId: string,
  jobId: string,
  changes: Changes,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set({ ...changes, claim_id: null, lease_until: null })
    .where('id', '=', jobId)
    .where('claim_id', '=', claimId)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

function changesFor(
  job: Job,
  outcome: Outcome,
  doubt: Doubt | null,
  now: Date,
  eventDueBy: Date | null,
): Changes {
  const tried = { attempts: job.attempts + 1, address_hash: job.address_hash };
  const failed = (reason: JobReason): Changes => ({
    ...tried,
    status: 'failed',
    reason,
    finished_at: now,
  });
  const retried = (reason: JobReason): Changes => ({
    ...tried,
    status: 'queued',
    reason,
    run_at: retryAt(now, tried.attempts),
  });
  const paused = (reason: PauseReason): Changes => ({
    status: 'queued',
    reason: 'sender_paused',
    run_at: retryAfterPauseAt(now, reason, job.reason === 'sender_paused'),
  });

  switch (outcome.kind) {
    case 'sent': {
      const provider_message_id = outcome.providerMessageId;
      return { ...tried, status: 'sent', reason: null, provider_message_id, finished_at: now };
    }
    case 'fail':
      return doubt?.pause ? paused(doubt.pause) : failed(outcome.reason);
    case 'retry':
      if (doubt?.pause) return paused(doubt.pause);
      return tried.attempts < MOST_ATTEMPTS || doubt?.isUnproven
        ? retried(outcome.reason)
        : failed('gave_up');
    case 'unknown': {
      const unknown_outcomes = job.unknown_outcomes + 1;
      const mayRepeat = unknown_outcomes - job.takeovers < MOST_UNKNOWN_OUTCOMES;
      return {
        ...(mayRepeat ? retried('interrupted') : failed('outcome_unknown')),
        ...(mayRepeat && eventDueBy && { run_at: eventDueBy }),
        unknown_outcomes,
      };
    }
    case 'skip':
      return { status: 'skipped', reason: outcome.reason, finished_at: now };
    case 'quiet':
      return { status: 'queued', reason: 'quiet_hours', run_at: outcome.until };
    case 'pause':
      return paused(outcome.reason);
    case 'release':
      return { status: 'queued' };
  }
}
