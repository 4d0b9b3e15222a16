import type { Row } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

type Named = Pick<Row<'guest'>, 'id' | 'event_id' | 'household_id' | 'name'>;

/** Those that the job in this column is about and that pass `which`, in the order of their events. */
export function guestsOfJob(
  column: `${string}.${string}`,
  which: RawBuilder<boolean> = sql`true`,
): RawBuilder<Named[]> {
  return sql`(
    select coalesce(json_agg(named order by (select starts_at from event where id = named.event_id)), '[]'::json)
    from message_guest, lateral (
      select id, event_id, household_id, name from guest where id = guest_id and ${which} limit 1
    ) as named
    where job_id = ${sql.ref(column)}
  )`;
}
