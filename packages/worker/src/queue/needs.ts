import type { Db } from '@dawat/db';
import { type JobKind, LEAST_TIME_TO_ANSWER_MS } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

/**
 * For each event and kind of mail: `needed_by`, by which mail is put in order (`null` goes last),
 * and `useless_from`, after which it is not sent. They follow the event, so no job stores them.
 */
export function mailNeeds(now: Date): RawBuilder<unknown> {
  const lateDeadline = new Date(now.getTime() + LEAST_TIME_TO_ANSWER_MS);
  return sql`(
    select event.id as event_id, need.*, closes_at
    from event,
      least(rsvp_deadline, starts_at) as closes_at,
      coalesce(ends_at, starts_at) as is_over_at,
      -- Guests who were told an earlier time may still turn up then.
      lateral (
        select min(at) filter (where at > ${now}) as next_at, max(at) as last_at
        from event_change, cast(old_details ->> 'starts_at' as timestamptz) as at
        where event_id = event.id and is_outdated and was_announced
      ) as told,
      lateral (values
        -- A late invitation brings its own days to answer, so it can give way to what cannot wait.
        ('invitation', least(starts_at, greatest(closes_at, ${lateDeadline})), starts_at),
        ('nudge', closes_at, starts_at),
        ('reminder', starts_at, starts_at),
        ('confirmation', starts_at, is_over_at),
        ('change', least(starts_at, told.next_at), greatest(is_over_at, told.last_at)),
        ('thanks', null, null),
        ('test', null, null)
      ) as need (kind, needed_by, useless_from)
  )`;
}

/** For a query on `mailNeeds`. */
export const MOST_NEEDED_FIRST = sql`needed_by, closes_at`;

export async function findUselessFrom(
  db: Db,
  { eventId, kind }: { eventId: string; kind: JobKind },
  now: Date,
): Promise<Date | null> {
  const { rows } = await sql<{ useless_from: Date | null }>`
    select useless_from from ${mailNeeds(now)} as need where event_id = ${eventId} and kind = ${kind}
  `.execute(db);
  return rows[0]?.useless_from ?? null;
}
