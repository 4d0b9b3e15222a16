import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { GuestSource, Seats } from '@dawat/domain';
import { makeOwnLinks } from '@dawat/worker';
import { sql } from 'kysely';
import {
  type HouseholdFields,
  type HouseholdToInsert,
  insertHouseholds,
  writeHouseholds,
} from './households/write-households.ts';

/** What a guest has beside their household's details. */
interface Place extends Seats {
  children?: number;
  import_id?: string | null;
}

/** With the `household_id` of a household that exists, the details are not used. */
export type GuestToInsert = HouseholdToInsert & Place & { household_id?: string };

interface Origin {
  eventId: string;
  source: GuestSource;
}

/** Adds guests, each with an invitation and a link, and any new household. Returns their ids in order. */
export async function insertGuests(
  db: Db,
  { eventId, source }: Origin,
  guests: GuestToInsert[],
): Promise<string[]> {
  const all = guests.map((guest) => ({
    ...guest,
    household_id: guest.household_id ?? randomUUID(),
  }));
  await insertHouseholds(
    db,
    source,
    all.map((guest) => ({ ...guest, id: guest.household_id })),
  );
  return insertPlaces(
    db,
    all.map((guest) => ({ ...guest, event_id: eventId, source, import_id: null })),
  );
}

/** Puts households on lists, each with an invitation and a link. Returns the guests' ids in order. */
export async function insertPlaces(
  db: Db,
  places: (Place & { household_id: string; event_id: string; source: GuestSource })[],
): Promise<string[]> {
  const all = places.map((place) => ({ ...place, id: randomUUID() }));
  const ids = all.map(({ id }) => id);
  if (ids.length === 0) return ids;
  await sql`
    with inserted as (
      insert into place (id, event_id, source, import_id, household_id, invitation_type,
        max_party_size, children)
      select id, event_id, source, import_id, household_id, invitation_type,
        max_party_size, coalesce(children, 0)
      from json_populate_recordset(null::place, ${JSON.stringify(all)})
    )
    insert into invitation (guest_id) select unnest(${ids}::uuid[])
  `.execute(db);
  await makeOwnLinks(db, all);
  return ids;
}

const PLACE_COLUMNS = sql`invitation_type, max_party_size, children, import_id`;

/** Changes the fields that each is given with, in their place or in their household. */
export async function writeGuests(
  db: Db,
  changes: (Partial<HouseholdFields & Place> & { id: string; household_id: string })[],
): Promise<void> {
  if (changes.length === 0) return;
  await writeHouseholds(
    db,
    changes.map((guest) => ({ ...guest, id: guest.household_id })),
  );
  await writePlaces(db, changes);
}

/** Changes the fields that each is given with. */
export async function writePlaces(
  db: Db,
  changes: (Partial<Place> & { id: string })[],
): Promise<void> {
  if (changes.length === 0) return;
  await sql`
    update place set (${PLACE_COLUMNS}) = (select ${PLACE_COLUMNS} from jsonb_populate_record(place, given))
    from jsonb_array_elements(${JSON.stringify(changes)}::jsonb) as given
    where place.id = (given ->> 'id')::uuid
  `.execute(db);
}

/** Their households stay. Their mail is the caller's to erase first. */
export async function deleteGuestRows(db: Db, guestIds: string[]): Promise<void> {
  await sql`delete from place where id = any(${guestIds}::uuid[])`.execute(db);
}
