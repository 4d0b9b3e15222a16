import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { MOST_ATTEMPTS } from './retries.ts';

/** Outlasts a busy process's pauses, yet a job whose next sender dies too waits under 15 seconds. */
export const LEASE_SECONDS = 6;

/** On the database's clock, the only one that every machine shares. */
export const leaseEnd = sql<Date>`clock_timestamp() + ${LEASE_SECONDS} * interval '1 second'`;

/** Skips a job that another statement holds, so that it cannot deadlock. The next renewal gets it. */
export async function renewLeases(db: Db, claimIds: string[]): Promise<void> {
  await sql`
    update message_job set lease_until = ${leaseEnd}
    where id = any(array(
      select id from message_job
      where status = 'sending' and claim_id = any(${claimIds}::uuid[])
      for no key update skip locked
    ))
  `.execute(db);
}

/**
 * Takes back the jobs of senders that died or froze, and gives their ids. A real mail may have been
 * on the wire, so its outcome is unknown. The outbox keeps one copy, so a rehearsal has no doubt.
 *
 * It may as well never have started, so only running out of attempts fails it. Otherwise it goes
 * ahead of its batch, since it has waited its turn once.
 */
export async function takeOverLapsedJobs(
  db: Db,
  now: Date,
  eventDueBy: Date | null = null,
): Promise<string[]> {
  const isLastDoubt = sql`not rehearsal and attempts + 1 >= ${MOST_ATTEMPTS}`;
  const { rows } = await sql<{ id: string }>`
    update message_job set
      status = case when ${isLastDoubt} then 'failed' else 'queued' end,
      reason = case when ${isLastDoubt} then 'outcome_unknown' when not rehearsal then 'interrupted' end,
      finished_at = case when ${isLastDoubt} then ${now}::timestamptz end,
      attempts = attempts + 1,
      unknown_outcomes = unknown_outcomes + (not rehearsal)::integer,
      takeovers = takeovers + 1,
      run_at = coalesce(
        case when not rehearsal then ${eventDueBy}::timestamptz end,
        run_at - interval '1 millisecond'
      ),
      claim_id = null,
      lease_until = null
    where id = any(array(
      select id from message_job
      where status = 'sending' and lease_until < now()
      for no key update skip locked
    ))
    returning id
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** For a restored database, where no claim has a sender any more. */
export async function takeOverEveryJob(db: Db, now: Date): Promise<void> {
  await sql`update message_job set lease_until = '-infinity' where status = 'sending'`.execute(db);
  await takeOverLapsedJobs(db, now);
}
