import { type RawBuilder, sql } from 'kysely';

/** For a query on `message_job`: it is about one of these guests, and perhaps others. */
export function isAboutGuests(guestIds: string[]): RawBuilder<boolean> {
  return sql`message_job.id = any(array(
    select job_id from message_guest where guest_id = any(${guestIds}::uuid[])
  ))`;
}

/** For a query on `message_job`: it is about one of these events, and perhaps others. */
export function isAboutEvents(eventIds: readonly string[]): RawBuilder<boolean> {
  return sql`(message_job.event_id = any(${eventIds}::uuid[]) or message_job.is_for_wedding and exists (
    select from message_guest join place on place.id = guest_id
    where job_id = message_job.id and place.event_id = any(${eventIds}::uuid[])
  ))`;
}

/** For a query with a `guest_id`: the present version of the details of that guest's event. */
export const PRESENT_VERSION = sql<number>`(
  select calendar_sequence from event where id = (select event_id from place where id = guest_id)
)`;

/** For a query on `message_job`: the planner queued it. */
export const IS_OF_WAVE = sql<boolean>`exists (
  select from message_guest where job_id = message_job.id and wave_run_id is not null
)`;

/** For a query on `message_job`: it has not lost all its guests to an erasure. */
export const HAS_GUESTS = sql<boolean>`exists (select from message_guest where job_id = message_job.id)`;
