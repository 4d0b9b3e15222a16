import type { Db, Row } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';
import { isRecognisable } from '../people/identity.ts';

export type WholePlace = Row<'place'> & { invitation: Row<'invitation'> };

/** Also for a deleted guest. */
export async function readPlace(db: Db, guestId: string): Promise<WholePlace> {
  const { owner_note: _, ...place } = await db
    .selectFrom('place')
    .innerJoin('household', 'household.id', 'place.household_id')
    .selectAll(['household', 'place'])
    .where('place.id', '=', guestId)
    .executeTakeFirstOrThrow();
  const invitation = await db
    .selectFrom('invitation')
    .selectAll()
    .where('guest_id', '=', guestId)
    .executeTakeFirstOrThrow();
  return { ...place, invitation };
}

/** Keeps the merged guest's row in a file. */
export async function rememberMerged(db: Db, kept: WholePlace, merged: WholePlace): Promise<void> {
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
}

/** Whoever is not the merged household is not the kept one either. */
export async function carryDistinctPairs(db: Db, keptId: string, mergedId: string): Promise<void> {
  await sql`
    insert into distinct_pair (first_id, second_id)
    select least(other_id, ${keptId}), greatest(other_id, ${keptId})
    from distinct_pair, unnest(array[first_id, second_id]) as other_id
    where ${mergedId} in (first_id, second_id) and other_id not in (${keptId}, ${mergedId})
    on conflict do nothing
  `.execute(db);
}

/** By a condition on `place`. A deleted guest stays deleted. */
export async function moveGuests(
  db: Db,
  which: RawBuilder<boolean>,
  household_id: string,
): Promise<void> {
  await db.updateTable('place').set({ household_id }).where(which).execute();
}
