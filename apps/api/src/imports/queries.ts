import type { Db } from '@dawat/db';
import type { GuestFields, GuestSource, RsvpStatus } from '@dawat/domain';
import type { StatedGuest } from '@dawat/guest-files';
import { sql } from 'kysely';

export interface ImportMemory extends StatedGuest {
  /** Their id in the event from which they were exported. */
  export_id?: string;
  /** Further names by which files know them, and which were corrected in a preview. */
  spellings?: string[];
  /** The relative whose file brought them, whoever has them now. */
  relative_id?: string;
}

/** A guest with the memory of what files have said about them. */
export interface ImportedGuest extends GuestFields {
  inviter_id?: string | null;
  imported_name: string | null;
  imported_values: ImportMemory | null;
}

export interface KnownGuest extends ImportedGuest {
  id: string;
  source: GuestSource;
  rsvp_status: RsvpStatus;
  /** Set if this guest is gone, and listed only so that their row does not bring them back. */
  merged_into?: { name: string };
}

/** Locked, nobody's edit can fall between this reading and the import's writing. */
export function listEventGuests(db: Db, eventId: string, lock?: 'lock'): Promise<KnownGuest[]> {
  return db
    .selectFrom('guest')
    .select([
      'id',
      'name',
      'email',
      'phone',
      'postal_address',
      'preferred_locale',
      'invitation_type',
      'max_party_size',
      'known_as',
      'tags',
      'note',
      'source',
      'inviter_id',
      'imported_name',
      sql<ImportMemory | null>`imported_values`.as('imported_values'),
      // Not a join: without fresh statistics, that may scan the invitations once for each guest.
      sql<RsvpStatus>`(select status from invitation where guest_id = guest.id)`.as('rsvp_status'),
    ])
    .where('event_id', '=', eventId)
    .orderBy('created_at')
    .orderBy('id')
    .$if(lock !== undefined, (query) => query.forNoKeyUpdate())
    .execute();
}

export async function insertImport(
  db: Db,
  values: { admin_user_id: string; created_at: Date },
): Promise<string> {
  const { id } = await db
    .insertInto('guest_import')
    .values(values)
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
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
