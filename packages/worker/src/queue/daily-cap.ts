import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { JobKind } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { PRIORITY } from '../enqueue.ts';
import type { MailSettings } from '../settings.ts';

/** A mail is counted when it is claimed, and the extra minute covers its way to the provider. */
export const COUNTS_FOR_MS = (24 * 60 + 1) * 60_000;

/** A tenth is kept for mail that somebody is waiting for, and for news of a change or a call-off. */
const batchShareOf = (cap: number): number => cap - Math.floor(cap / 10);
export const MAY_USE_RESERVE = sql`(priority <= ${PRIORITY.awaited} or kind = 'change')`;

/** How much of the cap such a job may use. */
export function shareFor(job: { priority: number; kind: JobKind }, cap: number): number {
  return job.priority <= PRIORITY.awaited || job.kind === 'change' ? cap : batchShareOf(cap);
}

export function lowerCap(own?: number, providers?: number | null): number | undefined {
  return own && providers ? Math.min(own, providers) : (own ?? providers ?? undefined);
}

/** Only a sender can ask the provider, and the API needs the answer too. */
export async function noteProviderCap(db: Db, cap: number | null): Promise<void> {
  await db.updateTable('sender').set({ provider_daily_cap: cap }).execute();
}

/**
 * For a claim: how many `jobs` the cap allows, and whether all that is left `is_reserve`.
 * The claim may have waited for the sender row, and then its snapshot lacks the mails of the claims
 * ahead of it. They are the difference between `lockedStarts` and the snapshot's `starts`.
 */
export function findAllowance(
  cap: number | undefined,
  now: Date,
  lockedStarts: RawBuilder<unknown>,
): RawBuilder<unknown> {
  if (cap === undefined) return sql`select null::integer as jobs, false as is_reserve`;
  const share = batchShareOf(cap);
  return sql`
    select greatest(0, case when used < ${share} then ${share} - used else ${cap} - used end) as jobs,
      used >= ${share} as is_reserve
    from (
      select count(*) + ${lockedStarts} - (select starts from sender) as used
      from daily_mail where counts_until > ${now}
    ) as day
  `;
}

/**
 * For a claim: counts its jobs. Done without a cap too, so that one set later knows the day. Old
 * counts are kept, since a clock that ran ahead would take today's for old.
 */
export function countClaimed(
  claimId: string,
  now: Date,
  claimed: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`
    insert into daily_mail (claim_id, job_id, counts_until)
    select ${claimId}::uuid, id, ${new Date(now.getTime() + COUNTS_FOR_MS)}::timestamptz from ${claimed}
  `;
}

/** For a mail that went past the queue. */
export async function countUnqueued(db: Db, now: Date): Promise<void> {
  const id = randomUUID();
  await countClaimed(id, now, sql`(select ${id}::uuid as id) as mail`).execute(db);
}

/** Gives back the place of a mail that certainly did not leave. */
export async function uncount(db: Db, claimId: string, jobId: string): Promise<void> {
  await db
    .deleteFrom('daily_mail')
    .where('claim_id', '=', claimId)
    .where('job_id', '=', jobId)
    .execute();
}

export interface DailyAllowance {
  cap: number;
  /** When each mail of the last day stops counting, the latest first. */
  countedUntil: Date[];
}

/** `null` when there is no cap. */
export async function readDailyAllowance(
  db: Db,
  mail: MailSettings,
  now: Date,
): Promise<DailyAllowance | null> {
  const sender = await db
    .selectFrom('sender')
    .select('provider_daily_cap')
    .executeTakeFirstOrThrow();
  const cap = lowerCap(mail.dailyCap, sender.provider_daily_cap);
  if (cap === undefined) return null;
  const newest = await db
    .selectFrom('daily_mail')
    .select('counts_until')
    .where('counts_until', '>', now)
    .orderBy('counts_until', 'desc')
    .limit(cap)
    .execute();
  return { cap, countedUntil: newest.map(({ counts_until }) => counts_until) };
}
