import { randomUUID } from 'node:crypto';
import { type Db, newToken, type Tables } from '@dawat/db';
import type { GuestFields, GuestSource, Seats } from '@dawat/domain';
import { type RawBuilder, sql, type Updateable } from 'kysely';
import type { KnownGuest } from './imports/queries.ts';
import type { SharedFields } from './selection.ts';

/** Checked fields. What is left out is stored as absent. */
export interface GuestToInsert extends Partial<Omit<GuestFields, keyof Seats>>, Seats {
  name: string;
  imported_name?: string | null;
  imported_values?: object | null;
  /** Without it they are linked to nobody. See `linkPeople`. */
  person_id?: string;
  inviter_id?: string | null;
}

interface Origin {
  eventId: string;
  source: GuestSource;
  importId?: string;
}

/** Writing out more at once would hold up guests' pages. */
const GUESTS_A_STATEMENT = 2_000;

/** Adds guests, each with an invitation and a link. Returns their ids in order. */
export async function insertGuests(
  db: Db,
  { eventId, source, importId }: Origin,
  guests: GuestToInsert[],
): Promise<string[]> {
  const ids = guests.map(() => randomUUID());
  for (let start = 0; start < guests.length; start += GUESTS_A_STATEMENT) {
    const some = guests.slice(start, start + GUESTS_A_STATEMENT);
    const keys = some.map((_, at) => ({ guest_id: ids[start + at], token: newToken() }));
    await sql`
      with given as (
        select * from rows from (
          jsonb_populate_recordset(null::guest, ${JSON.stringify(some)}),
          jsonb_to_recordset(${JSON.stringify(keys)}) as (guest_id uuid, token text)
        )
      ), inserted as (
        insert into guest (id, event_id, source, import_id, person_id, name, imported_name,
          imported_values, email, phone, postal_address, preferred_locale, invitation_type,
          max_party_size, known_as, tags, note, inviter_id)
        select guest_id, ${eventId}, ${source}, ${importId ?? null}, coalesce(person_id, guest_id), name,
          imported_name, imported_values, email, phone, postal_address, coalesce(preferred_locale, 'en'),
          invitation_type, max_party_size, known_as, coalesce(tags, '{}'), note, inviter_id
        from given
      )
      insert into invitation (guest_id, token) select guest_id, token from given
    `.execute(db);
  }
  return ids;
}

/** Names and invitations are not an import's to change. */
export async function updateGuests(db: Db, guests: KnownGuest[]): Promise<void> {
  if (guests.length === 0) return;
  await sql`
    update guest
    set email = revised.email, phone = revised.phone, postal_address = revised.postal_address,
      preferred_locale = revised.preferred_locale, invitation_type = revised.invitation_type,
      max_party_size = revised.max_party_size, known_as = revised.known_as, tags = revised.tags,
      note = revised.note, imported_name = revised.imported_name,
      imported_values = revised.imported_values, inviter_id = revised.inviter_id
    from json_populate_recordset(null::guest, ${JSON.stringify(guests)}) as revised
    where guest.id = revised.id
  `.execute(db);
}

export async function setPeople(db: Db, links: { id: string; person_id: string }[]): Promise<void> {
  await sql`
    update guest set person_id = link.person_id
    from json_populate_recordset(null::guest, ${JSON.stringify(links)}) as link
    where guest.id = link.id
  `.execute(db);
}

export async function writeSharedFields(
  db: Db,
  guests: (SharedFields & { id: string })[],
): Promise<void> {
  await sql`
    update guest set tags = next.tags, preferred_locale = next.preferred_locale,
      invitation_type = next.invitation_type, max_party_size = next.max_party_size,
      inviter_id = next.inviter_id
    from json_populate_recordset(null::guest, ${JSON.stringify(guests)}) as next
    where guest.id = next.id
  `.execute(db);
}

export async function writeGuest(
  db: Db,
  guestId: string,
  changes: Updateable<Tables['guest']>,
): Promise<void> {
  await db.updateTable('guest').set(changes).where('id', '=', guestId).execute();
}

/** Gives how many. Their mail is the caller's to erase first. */
export async function deleteGuestRows(db: Db, which: RawBuilder<boolean>): Promise<number> {
  return Number(
    (await db.deleteFrom('guest').where(which).executeTakeFirstOrThrow()).numDeletedRows,
  );
}
