import type { Db } from '@dawat/db';
import { SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { eraseMailOfGuests, skipWaitingMailAbout } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../core/context.ts';
import { deleteHouseholdRows } from './households/write-households.ts';
import { deleteGuestRows } from './write-guests.ts';

type Condition = RawBuilder<boolean>;
type Deleting = Pick<Context, 'db' | 'clock'>;

/** Nobody put these households on the wedding's list, so they go with their last guest. */
const UNLISTED_SOURCES = [...SELF_DESCRIBED_SOURCES, 'sample'];

/** Deletes the locked guests that meet a condition on `place`, and stops their waiting mail. */
export async function markGuestsDeleted(
  { db, clock }: Deleting,
  deletionId: string,
  which: Condition,
): Promise<{ id: string; event_id: string }[]> {
  const places = await db
    .updateTable('place')
    .set({ deletion_id: deletionId })
    .where('deletion_id', 'is', null)
    .where(which)
    .returning(['id', 'event_id', 'household_id'])
    .execute();
  const guestIds = places.map(({ id }) => id);
  await skipWaitingMailAbout(db, { guestIds }, 'guest_deleted', clock.now());
  await settleUnlistedHouseholds(
    db,
    places.map(({ household_id }) => household_id),
  );
  return places;
}

/** Of these, a sign-up's or the sample's household is deleted exactly while all its guests are. */
export async function settleUnlistedHouseholds(db: Db, householdIds: string[]): Promise<void> {
  await sql`
    update household set deletion_id = (
      select deletion_id from place left join deletion on deletion.id = deletion_id
      where household_id = household.id order by deleted_at desc nulls first limit 1
    )
    where id = any(${householdIds}::uuid[]) and source = any(${UNLISTED_SOURCES}::text[])
      and not ${IS_DELETED_ITSELF}
  `.execute(db);
}

/** A condition on `household`: it was chosen for deletion, and did not merely lose its last guest. */
export const IS_DELETED_ITSELF = sql<boolean>`exists (
  select from deletion where id = household.deletion_id and kind = 'households'
)`;

/** `null` brings them back. */
export async function setDeletionOf(
  db: Db,
  table: 'household' | 'place',
  ids: string[],
  deletion_id: string | null,
): Promise<void> {
  await db
    .updateTable(table)
    .set({ deletion_id })
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .execute();
}

/** Erases locked guests and the text of their mail. Their jobs stay, so that past batches add up. */
export async function eraseGuests(
  { db, clock }: Deleting,
  guests: { id: string }[],
): Promise<void> {
  const ids = guests.map(({ id }) => id);
  await eraseMailOfGuests(db, ids, clock.now());
  await deleteGuestRows(db, ids);
}

/** As `eraseGuests`, by a condition on `place`, and so also for deleted guests. */
export async function erasePlaces(tx: Deleting, which: Condition): Promise<void> {
  const places = await tx.db.selectFrom('place').select('id').where(which).execute();
  await eraseGuests(tx, places);
}

/** By a condition on `household`, with all their guests. */
export async function eraseHouseholds(tx: Deleting, which: Condition): Promise<void> {
  await erasePlaces(tx, sql`household_id = any(array(select id from household where ${which}))`);
  await deleteHouseholdRows(tx.db, which);
}
