import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/**
 * All processes share one rate by booking evenly spaced turns in the `sender` row. Turns are on the
 * database's clock, and a process is told only how long to wait, so its own clock may be wrong.
 */
export interface Pace {
  spacingMs: number;
  /** A claim books no turn further ahead than this. */
  aheadMs: number;
}

/** No booking reaches so far beyond that. One that does was made before the clock was set back. */
const HORIZON_MS = 60_000;

const span = (ms: unknown): RawBuilder<unknown> => sql`${ms}::float8 * interval '1 millisecond'`;
const msUntil = (time: RawBuilder<unknown>): RawBuilder<number> =>
  sql`date_part('epoch', ${time} - now) * 1000`;

/** For a query on `sender` and a time called `now`. */
function nextFreeTurn({ spacingMs, aheadMs }: Pace): RawBuilder<Date> {
  const horizon = sql`now + ${span(spacingMs + aheadMs + HORIZON_MS)}`;
  return sql`greatest(now, case when next_start_at < ${horizon} then next_start_at end)`;
}

/** For a claim: locks the sender row as `pace`. `next` is the first free turn, and `room` how many fit. */
export function findNextTurn(pace: Pace): RawBuilder<unknown> {
  return sql`
    pace as (
      select starts, revision, paused_until, next_start_at from sender for no key update
    ), next as materialized (
      select at, wait_ms, greatest(0, floor((${pace.aheadMs} - wait_ms) / ${pace.spacingMs}) + 1)::integer as room
      from pace, clock_timestamp() as now,
        lateral (select ${nextFreeTurn(pace)} as at) as turn,
        lateral (select ${msUntil(sql`at`)} as wait_ms) as wait
    )
  `;
}

/** For a claim, after `findNextTurn`: books a turn for each row of `claimed`. */
export function bookTurns({ spacingMs }: Pace, claimed: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    update sender set starts = starts + taken, next_start_at = next.at + taken * ${span(spacingMs)}
    from next, (select count(*) as taken from ${claimed}) as jobs
    where taken > 0
  `;
}

/** Books one turn that is longer by `extraMs`, and gives the wait for it. */
export async function bookLongTurn(db: Db, pace: Pace, extraMs: number): Promise<number> {
  const length = span(pace.spacingMs + extraMs);
  const { rows } = await sql<{ wait_ms: number }>`
    update sender set next_start_at = ${nextFreeTurn(pace)} + ${length}
    from clock_timestamp() as now
    returning ${msUntil(sql`next_start_at - ${length}`)} as wait_ms
  `.execute(db);
  return rows[0]?.wait_ms ?? Number.POSITIVE_INFINITY;
}

/** Gives a provider that throttles us a second's rest from every process. */
export async function slowSender(db: Db): Promise<void> {
  await sql`
    update sender set next_start_at = greatest(next_start_at, clock_timestamp() + interval '1 second')
  `.execute(db);
}
