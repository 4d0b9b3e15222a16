import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { PRIORITY } from '../enqueue.ts';
import { countClaimed, findAllowance, MAY_USE_RESERVE } from './daily-cap.ts';
import { leaseEnd } from './leases.ts';
import { MOST_NEEDED_FIRST, mailNeeds } from './needs.ts';
import { bookTurns, findNextTurn, type Pace } from './rate.ts';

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
  /** Of the account and mode that the sender has read. Once they change, it gets nothing. */
  revision?: string;
  holdsGuestMail?: boolean;
}

export interface Booking extends Claim {
  /** Until the first job's turn. The others follow it, evenly spaced. */
  waitMs: number;
  /** How many jobs the rate, the limit and any pause allowed. */
  room: number;
  isPaused: boolean;
  /** False once the account or the mode has changed. */
  isCurrent: boolean;
}

export async function claimRehearsedJobs(db: Db, { now, limit }: ClaimRequest): Promise<Claim> {
  const id = randomUUID();
  const due = dueJobs(now, sql`rehearsal`, sql`priority, run_at`, sql.val(limit));
  const { rows } = await lease(id, due).execute(db);
  return { id, jobIds: rows.map((row) => row.id) };
}

/** Claims real jobs and books a start for each, in one statement under the sender row's lock. */
export async function claimRealJobs(db: Db, request: BookingRequest): Promise<Booking> {
  const { now, limit, pace, dailyCap, revision = null, holdsGuestMail = false } = request;
  const id = randomUUID();
  const { rows } = await sql<Omit<Booking, 'id'>>`
    with ${findNextTurn(pace)}, room as (
      select case
        when revision <> ${revision}::uuid then 0
        when paused_until is null then least(${limit}, room)
        when paused_until > ${now} then 0
        -- One mail at a time finds out whether the fault has passed.
        when exists (select from message_job where status = 'sending' and not rehearsal) then 0
        else least(${limit}, room, 1)
      end as jobs
      from pace, next
    ), allowance as (
      ${findAllowance(dailyCap, now, sql`(select starts from pace)`)}
    ), claimed as (
      ${lease(id, nextRealJobs(now, holdsGuestMail))}
    ), counted as (
      ${countClaimed(id, now, sql`claimed`)}
    ), booked as (
      ${bookTurns(pace, sql`claimed`)}
    )
    select array(select id from claimed order by priority, run_at) as "jobIds",
      wait_ms as "waitMs",
      (select jobs from room) as room,
      paused_until is not null as "isPaused",
      (revision <> ${revision}::uuid) is not true as "isCurrent"
    from pace, next
  `.execute(db);
  if (!rows[0]) throw new Error('The sender table has lost its row.');
  return { id, ...rows[0] };
}

/**
 * For `claimRealJobs`: awaited mail, then batches by when they are needed. Each part is read only
 * if those before it leave room. A pause tries mail that it has not yet tried, and then the mail that
 * has waited longest, so that bad addresses cannot keep it up.
 */
function nextRealJobs(now: Date, holdsGuestMail: boolean): RawBuilder<unknown> {
  const limit = sql<number>`(select least(room.jobs, allowance.jobs) from room, allowance)`;
  const real = (which: RawBuilder<unknown>, order: RawBuilder<unknown>): RawBuilder<unknown> => {
    const isAllowed = sql`(${MAY_USE_RESERVE} or not (select is_reserve from allowance))`;
    return dueJobs(now, sql`not rehearsal and ${isAllowed} and ${which}`, order, limit);
  };
  if (holdsGuestMail) return real(sql`kind = 'test'`, sql`priority, run_at`);
  const isPaused = sql`(select paused_until is not null from pace)`;
  const isAwaited = sql`priority < ${sql.lit(PRIORITY.batch)}`;
  const isOfNeed = sql`event_id = need.event_id and kind = need.kind and not ${isAwaited}`;
  return sql`
    select id from (${real(isPaused, sql`reason is not null, case when reason is null then priority end, run_at`)}) as trial
    union all
    select id from (${real(isAwaited, sql`priority, run_at`)}) as awaited
    union all
    select id from (select * from ${mailNeeds(now)} as need order by ${MOST_NEEDED_FIRST}) as need,
      lateral (${real(isOfNeed, sql`run_at`)}) as batched
    limit ${limit}
  `;
}

function dueJobs(
  now: Date,
  which: RawBuilder<unknown>,
  order: RawBuilder<unknown>,
  limit: RawBuilder<number>,
): RawBuilder<unknown> {
  return sql`
    select id from message_job
    where status = 'queued' and run_at <= ${now} and ${which}
    order by ${order}
    limit ${limit}
    for no key update skip locked
  `;
}

/** The array makes the planner pick the jobs once and fetch them by key, whatever its statistics. */
function lease(claimId: string, jobIds: RawBuilder<unknown>): RawBuilder<{ id: string }> {
  return sql`
    update message_job
    set status = 'sending', claim_id = ${claimId}, lease_until = ${leaseEnd}
    where id = any(array(${jobIds}))
    returning id, priority, run_at
  `;
}
