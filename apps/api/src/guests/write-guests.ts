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
  imported_name?: string | null;
  imported_values?: unknown;
}

/** With the `household_id` of a household that exists, the details are not used. */
export type GuestToInsert = HouseholdToInsert & Place & { household_id?: string };

interface Origin {
  eventId: string;
  source: GuestSource;
  importId?: string;
}

/** Writing out more at once would hold up guests' pages. */
const GUESTS_A_STATEMENT = 2_000;

/** Adds guests, each with an invitation and a link, and any new household. Returns their ids in order. */
export async function insertGuests(
  db: Db,
  { eventId, source, importId }: Origin,
  guests: GuestToInsert[],
): Promise<string[]> {
  const all = guests.map((guest) => ({
    ...guest,
    id: randomUUID(),
    household_id: guest.household_id ?? randomUUID(),
  }));
  for (let start = 0; start < all.length; start += GUESTS_A_STATEMENT) {
    const some = all.slice(start, start + GUESTS_A_STATEMENT);
    await insertHouseholds(
      db,
      source,
      some.map(({ imported_values: _, ...guest }) => ({ ...guest, id: guest.household_id })),
    );
    await sql`
      with inserted as (
        insert into place (id, event_id, source, import_id, household_id, invitation_type,
          max_party_size, children, imported_name, imported_values)
        select id, ${eventId}, ${source}, ${importId ?? null}, household_id, invitation_type,
          max_party_size, coalesce(children, 0), imported_name, imported_values
        from json_populate_recordset(null::place, ${JSON.stringify(some)})
      )
      insert into invitation (guest_id) select unnest(${some.map(({ id }) => id)}::uuid[])
    `.execute(db);
    await makeOwnLinks(db, some);
  }
  return all.map(({ id }) => id);
}

const PLACE_COLUMNS = sql`invitation_type, max_party_size, children, import_id, imported_name, imported_values`;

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
