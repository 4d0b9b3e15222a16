import type { Db } from '@dawat/db';
import { sql } from 'kysely';

/** What the present has and the backup lacks, that guests may notice. Each is a list of names. */
export interface Losses {
  addedGuests: string[];
  changedAnswers: string[];
  movedEvents: string[];
}

export async function findLosses(db: Db): Promise<Losses> {
  return db
    .selectNoFrom([
      sql<string[]>`array(
        select name from present_guest as present
        where not exists (select from guest where id = present.id) order by name
      )`.as('addedGuests'),
      sql<string[]>`array(
        select name from guest
        join invitation as old on old.guest_id = guest.id
        join present_invitation as present on present.id = old.id
        where present.answered_at > coalesce(old.answered_at, '-infinity') order by name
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
