import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { isRecognisable } from '../people/identity.ts';
import type { WholeGuest } from './queries.ts';

/** Keeps the merged guest's row in a file, and whom they are not. */
export async function rememberMerged(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const { invitation: _, ...details } = merged;
  const isListed = isRecognisable(merged);
  // A kept guest who has no row in a file takes over another listed guest's.
  const isRowTaken = isListed && merged.imported_name && !kept.imported_name;
  await db
    .updateTable('merged_guest')
    .set({ guest_id: kept.id })
    .where('guest_id', '=', merged.id)
    .execute();
  await db
    .insertInto('merged_guest')
    .values({
      id: merged.id,
      guest_id: kept.id,
      imported_as: isRowTaken ? null : JSON.stringify(details),
    })
    .execute();
  await sql`
    insert into distinct_pair (first_id, second_id)
    select least(other_id, ${kept.id}), greatest(other_id, ${kept.id})
    from distinct_pair, unnest(array[first_id, second_id]) as other_id
    where ${merged.id} in (first_id, second_id) and other_id not in (${kept.id}, ${merged.id})
    on conflict do nothing
  `.execute(db);
}

/** An event that has both of them keeps both, until they are merged there too. */
export async function joinOtherEvents(db: Db, kept: WholeGuest, merged: WholeGuest): Promise<void> {
  const keptEvents = db
    .selectFrom('guest')
    .select('event_id')
    .where('household_id', '=', kept.household_id);
  await db
    .updateTable('place')
    .set({ household_id: kept.household_id })
    .where('household_id', '=', merged.household_id)
    .where('event_id', 'not in', keptEvents)
    .execute();
}
