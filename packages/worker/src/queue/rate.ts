import type { Db } from '@dawat/db';
import { type Expression, type RawBuilder, sql } from 'kysely';

/**
 * The rate that all processes share. Starts are numbered and evenly spaced, and each comes a full
 * second after the one `rate` places before it was really made. A start counts as made at the last
 * moment allowed until its process reports otherwise, so a lost report can only slow the rest.
 */
export interface Pace {
  rate: number;
  spacingMs: number;
  /** No start sooner than this is booked. */
  leadMs: number;
  /** No start further ahead than this is booked. */
  aheadMs: number;
  /** How late a start may be made. */
  graceMs: number;
  /** When this process made its starts, by number. */
  reports: Record<number, number>;
}

/** At a time on the database's clock. */
export interface Start {
  number: number;
  atMs: number;
}

const inMs = (time: Expression<unknown>): RawBuilder<number> =>
  sql`date_part('epoch', ${time}) * 1000`;

export const DATABASE_NOW_MS = inMs(sql`clock_timestamp()`);

/**
 * For a claim: locks the sender row as `pace`, and gives the `next` start with the `room` behind it.
 * `late` holds each start that puts the schedule back to `put_back_ms`, from `binds_in` starts on.
 */
export function findNextStart(pace: Pace): RawBuilder<unknown> {
  const { rate, spacingMs, leadMs, aheadMs, graceMs, reports } = pace;
  // No booking reaches this far. A time beyond it is from before the database's clock was set back.
  const horizonMs = sql`${DATABASE_NOW_MS} + ${aheadMs + graceMs + 20 * rate * spacingMs}`;
  const bookedMs = inMs(sql`next_start_at`);
  return sql`
    pace as (
      select starts, paused_until, latest_starts || ${reports}::jsonb as latest_starts,
        greatest(case when ${bookedMs} < ${horizonMs} then ${bookedMs} end, ${DATABASE_NOW_MS}) as free_ms
      from sender
      for no key update
    ), late as (
      select number, at_ms, put_back_ms, number + ${rate} - starts as binds_in
      from pace, jsonb_each(latest_starts),
        lateral (select key::bigint as number, value::float8 as at_ms) as start,
        lateral (select at_ms + (starts - number) * ${spacingMs}::float8 as put_back_ms) as behind
      where put_back_ms > free_ms and put_back_ms < ${horizonMs}
    ), next as materialized (
      select starts as number, next_ms as at_ms, greatest(0, least(
        ${rate},
        floor((${DATABASE_NOW_MS} + ${aheadMs} - next_ms) / ${spacingMs}) + 1,
        (select min(binds_in) from late where put_back_ms > next_ms)
      ))::integer as room
      from pace, lateral (
        select greatest(free_ms, ${DATABASE_NOW_MS} + ${leadMs}, max(put_back_ms)) as next_ms
        from late where binds_in <= 0
      ) as soonest
    )
  `;
}

/** For a claim, after `findNextStart`: books a start for each row of `claimed`, and keeps the reports. */
export function bookStarts(
  { spacingMs, graceMs, reports }: Pace,
  claimed: RawBuilder<unknown>,
): RawBuilder<unknown> {
  return sql`
    update sender set
      starts = next.number + taken,
      next_start_at = case when taken = 0 then next_start_at
        else to_timestamp((next.at_ms + taken * ${spacingMs}::float8) / 1000) end,
      latest_starts = (
        select coalesce(jsonb_object_agg(number, at_ms), '{}') from (
          select number, at_ms from late
          union all
          select next.number + place, next.at_ms + place * ${spacingMs}::float8 + ${graceMs}
          from generate_series(0, taken - 1) as place
        ) as start
      )
    from next, (select count(*) as taken from ${claimed}) as jobs
    where taken > 0 or ${Object.keys(reports).length > 0}
  `;
}

/** Gives a provider that throttles us a second's rest from every process. */
export async function slowSender(db: Db): Promise<void> {
  await sql`
    update sender set next_start_at = greatest(next_start_at, clock_timestamp() + interval '1 second')
  `.execute(db);
}
