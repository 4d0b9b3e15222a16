import type { Db } from '@dawat/db';
import type { GuestFields, GuestSource, RsvpStatus } from '@dawat/domain';
import type { StatedGuest, StatedHousehold } from '@dawat/guest-files';
import { sql } from 'kysely';

export interface ImportMemory extends StatedGuest {
  /** Their id in the event from which they were exported. */
  export_id?: string;
  /** The cells that were edited in the last export to be imported. */
  export_edits?: { seal: string; cells: StatedGuest };
  /** Further names by which files know them, and which were corrected in a preview. */
  spellings?: string[];
  /** The relative whose file brought them, whoever has them now. */
  relative_id?: string;
}

/** A guest with the memory of what files have said about them. */
export interface ImportedGuest extends GuestFields, StatedHousehold {
  source: GuestSource;
  household_id?: string;
  inviter_id?: string | null;
  imported_name: string | null;
  imported_values: ImportMemory | null;
}

export interface KnownGuest extends ImportedGuest {
  id: string;
  household_id: string;
  rsvp_status: RsvpStatus;
  /** Set if this guest is gone, and listed only so that their row does not bring them back. */
  merged_into?: { name: string };
}

/** Whom a row may be, merged-away guests included. */
export async function listKnownGuests(db: Db, eventId: string): Promise<KnownGuest[]> {
  const present = await listEventGuests(db, eventId);
  const former = await listFormerGuests(db, eventId);
  // The first wins a tie. A kept guest may now have the contacts of another's row.
  return [
    ...former.filter(({ imported_name }) => imported_name),
    ...present,
    ...former.filter(({ imported_name }) => !imported_name),
  ];
}

function listEventGuests(db: Db, eventId: string): Promise<KnownGuest[]> {
  return db
    .selectFrom('guest')
    .select([
      'id',
      'household_id',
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
    .execute();
}

async function listFormerGuests(db: Db, eventId: string): Promise<KnownGuest[]> {
  const rows = await db
    .selectFrom('merged_guest')
    .innerJoin('guest', 'guest.id', 'merged_guest.guest_id')
    .select([sql<KnownGuest>`imported_as`.as('former'), 'guest.name', 'guest.household_id'])
    .where('event_id', '=', eventId)
    .where('imported_as', 'is not', null)
    .orderBy('merged_guest.id')
    .execute();
  return rows.map(({ former, name, household_id }) => ({
    ...former,
    rsvp_status: 'pending',
    household_id,
    merged_into: { name },
  }));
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

export async function eraseImports(db: Db): Promise<void> {
  await db.deleteFrom('guest_import').execute();
}
