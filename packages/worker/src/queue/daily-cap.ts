import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { PRIORITY } from '../enqueue.ts';
import type { MailSettings } from '../settings.ts';

/** A mail is counted when it is claimed, and the extra minute covers its way to the provider. */
const COUNTS_FOR_MS = (24 * 60 + 1) * 60_000;

/** A tenth is kept for mail that somebody is waiting for. */
const batchShareOf = (cap: number): number => cap - Math.floor(cap / 10);

export function lowerCap(own?: number, providers?: number | null): number | undefined {
  return own && providers ? Math.min(own, providers) : (own ?? providers ?? undefined);
}

/**
 * For a claim: how many `jobs` the cap allows, and the `last_priority` that may have them.
 * The claim may have waited for the sender row, and then its snapshot lacks the mails of the claims
 * ahead of it. They are the difference between `lockedStarts` and the snapshot's `starts`.
 */
export function findAllowance(
  cap: number | undefined,
  now: Date,
  lockedStarts: RawBuilder<unknown>,
): RawBuilder<unknown> {
  if (cap === undefined) return sql`select null::integer as jobs, null::integer as last_priority`;
  const share = batchShareOf(cap);
  return sql`
    select greatest(0, case when used < ${share} then ${share} - used else ${cap} - used end) as jobs,
      case when used >= ${share} then ${PRIORITY.awaited}::integer end as last_priority
    from (
      select count(*) + ${lockedStarts} - (select starts from sender) as used
      from daily_mail where counts_until > ${now}
    ) as day
  `;
}

/** For a claim: counts its jobs. Done without a cap too, so that one set later knows the day. */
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

/** Gives back the place of a mail that certainly did not leave. */
export async function uncount(db: Db, claimId: string, jobId: string): Promise<void> {
  await db
    .deleteFrom('daily_mail')
    .where('claim_id', '=', claimId)
    .where('job_id', '=', jobId)
    .execute();
}

export interface DailyAllowance {
  /** The mails that batches may send in a day, and how many of those are left. */
  perDay: number;
  left: number;
  /** For each priority that has no place left, the time at which it has one. */
  opensAt: Record<keyof typeof PRIORITY, Date | undefined>;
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
  const perDay = batchShareOf(cap);
  const newest = await db
    .selectFrom('daily_mail')
    .select('counts_until')
    .where('counts_until', '>', now)
    .orderBy('counts_until', 'desc')
    .limit(cap)
    .execute();
  return {
    perDay,
    left: Math.max(0, perDay - newest.length),
    opensAt: { batch: newest[perDay - 1]?.counts_until, awaited: newest[cap - 1]?.counts_until },
  };
}
