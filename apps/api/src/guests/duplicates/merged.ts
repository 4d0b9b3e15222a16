import type { Db, Row } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

export type WholePlace = Row<'place'> & { invitation: Row<'invitation'> };

/** Also for a deleted guest. */
export async function readPlace(db: Db, guestId: string): Promise<WholePlace> {
  const place = await db
    .selectFrom('place')
    .selectAll()
    .where('id', '=', guestId)
    .executeTakeFirstOrThrow();
  const invitation = await db
    .selectFrom('invitation')
    .selectAll()
    .where('guest_id', '=', guestId)
    .executeTakeFirstOrThrow();
  return { ...place, invitation };
}

/** Keeps the merged guest's id, which an export may hold. */
export async function rememberMerged(db: Db, kept: WholePlace, merged: WholePlace): Promise<void> {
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
