import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { type Expression, type RawBuilder, sql } from 'kysely';
import { countClaimed, findAllowance } from './daily-cap.ts';
import { leaseEnd } from './leases.ts';
import { bookStarts, DATABASE_NOW_MS, findNextStart, type Pace, type Start } from './rate.ts';

/** Jobs that one sender holds. Every write about them must show the claim's id. */
export interface Claim {
  id: string;
  jobIds: string[];
}

export interface ClaimRequest {
  /** Decides which jobs are due, and whether a pause is over. */
  now: Date;
  limit: number;
}

export interface BookingRequest extends ClaimRequest {
  pace: Pace;
  dailyCap?: number;
}

export interface Booking extends Claim {
  /** The start of the first job. The others follow it, evenly spaced. */
  first: Start;
  /** How many jobs the rate, the limit and any pause allowed. */
  room: number;
  databaseNowMs: number;
  pause: 'none' | 'holding' | 'over';
}

export async function claimRehearsedJobs(db: Db, { now, limit }: ClaimRequest): Promise<Claim> {
  const id = randomUUID();
  const { rows } = await leaseDueJobs(id, true, now, sql.val(limit)).execute(db);
  return { id, jobIds: rows.map((row) => row.id) };
}

/** Claims real jobs and books a start for each, in one statement under the sender row's lock. */
export async function claimRealJobs(db: Db, request: BookingRequest): Promise<Booking> {
  const { now, limit, pace, dailyCap } = request;
  const id = randomUUID();
  const { rows } = await sql<Omit<Booking, 'id'>>`
    with ${findNextStart(pace)}, room as (
      select case when paused_until > ${now} then 0 else least(${limit}, room) end as jobs
      from pace, next
    ), allowance as (
      ${findAllowance(dailyCap, now, sql`(select starts from pace)`)}
    ), claimed as (
      ${leaseDueJobs(id, false, now, sql`(select least(room.jobs, allowance.jobs) from room, allowance)`, sql`(select last_priority from allowance)`)}
    ), counted as (
      ${countClaimed(id, now, sql`claimed`)}
    ), booked as (
      ${bookStarts(pace, sql`claimed`)}
    )
    select array(select id from claimed order by priority, run_at) as "jobIds",
      json_build_object('number', number, 'atMs', at_ms) as first,
      (select jobs from room) as room,
      ${DATABASE_NOW_MS} as "databaseNowMs",
      case when paused_until is null then 'none'
        when paused_until > ${now} then 'holding' else 'over' end as pause
    from pace, next
  `.execute(db);
  if (!rows[0]) throw new Error('The sender table has lost its row.');
  return { id, ...rows[0] };
}

/** The array makes the planner pick the jobs once and fetch them by key, whatever its statistics. */
function leaseDueJobs(
  claimId: string,
  rehearsal: boolean,
  now: Date,
  limit: Expression<number>,
  lastPriority: Expression<number | null> = sql`null`,
): RawBuilder<{ id: string }> {
  return sql`
    update message_job
    set status = 'sending', claim_id = ${claimId}, lease_until = ${leaseEnd}
    where id = any(array(
      select id from message_job
      where status = 'queued' and rehearsal = ${rehearsal} and run_at <= ${now}
        and priority <= coalesce(${lastPriority}, 32767)
      order by priority, run_at
      limit ${limit}
      for no key update skip locked
    ))
    returning id, priority, run_at
  `;
}
