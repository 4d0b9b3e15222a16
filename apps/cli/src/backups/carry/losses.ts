import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/** What the present has and the backup lacks, that guests may notice. Each is a list of names. */
export interface Losses {
  addedGuests: string[];
  /** Events and households whose deletion was undone since. */
  deletedAgain: string[];
  changedAnswers: string[];
  movedEvents: string[];
}

/** The ids of rows that the backup has as deleted, by a deletion that the present knows and has undone. */
const undone = (table: 'event' | 'household' | 'place'): RawBuilder<unknown> => sql`
  select id from ${sql.table(table)} as old join ${sql.table(`present_${table}`)} as present using (id)
  where present.deletion_id is null
    and old.deletion_id::text in (select details ->> 'deletion_id' from present_audit_entry)`;

export async function findLosses(db: Db): Promise<Losses> {
  return db
    .selectNoFrom([
      sql<string[]>`array(
        select name from present_household as present
        where deletion_id is null and (
          not exists (select from household where id = present.id)
          or id in (
            select household_id from present_guest as added
            where not exists (select from place where id = added.id)
          )
        )
        order by name
      )`.as('addedGuests'),
      sql<string[]>`array(
        select title_en from event where id in (${undone('event')}) order by starts_at
      ) || array(
        select name from household where id in (
          ${undone('household')} union select household_id from place where id in (${undone('place')})
        ) order by name
      )`.as('deletedAgain'),
      sql<string[]>`array(
        select name from guest
        join invitation as old on old.guest_id = guest.id
        join present_invitation as present on present.id = old.id
        where present.answered_at > coalesce(old.answered_at, '-infinity')
          or present.is_unsure and not old.is_unsure
        order by name
      )`.as('changedAnswers'),
      sql<string[]>`array(
        select old.title_en from event as old join present_event as present using (id)
        where (old.starts_at, old.venue, old.address)
          is distinct from (present.starts_at, present.venue, present.address)
        order by old.starts_at
      )`.as('movedEvents'),
    ])
    .executeTakeFirstOrThrow();
}
