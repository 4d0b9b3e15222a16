import { type Kysely, sql } from 'kysely';

type Cells = Record<string, unknown>;

/** A guest as imports knew them, on the list or merged away. */
interface Guest {
  id: string;
  household_id: string;
  event_id: string;
  import_id: string | null;
  is_merged: boolean;
  /** Their import made the household too. */
  is_first: boolean;
  /** Their seats, and their household's details. */
  now: Cells;
  imported_name: string | null;
  imported_values: Memory | null;
}

interface Memory extends Cells {
  spellings?: string[];
  relative_id?: string;
  export_id?: string;
  export_edits?: { seal: string; cells: Cells };
}

const REPLACED = ['phone', 'email', 'postal_address', 'known_as', 'preferred_locale'];

/** What files said moves from each guest to their household, as one record for each import. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table import_record (
      id integer primary key generated always as identity,
      household_id uuid not null references household on delete cascade,
      import_id uuid references guest_import on delete set null,
      -- Shared by a file and its revisions. Without one, "said" holds details since corrected by hand.
      file_id uuid,
      -- The household that these rows were, before it was merged into this one.
      merged_from uuid,
      -- The household's rows in the file.
      said jsonb not null,
      -- What the import changed. There are no old values if it made the household.
      old_values jsonb,
      new_values jsonb not null,
      -- Households that this new one may be, to be offered as duplicates.
      may_be uuid[]
    );
    create index import_record_by_household on import_record (household_id);
    create index import_record_by_import on import_record (import_id);
  `.execute(db);

  const { rows } = await sql<Guest>`
    select id, household_id, event_id, import_id, is_merged, is_first, now, imported_name, imported_values
    from (
      select place.id, household_id, event_id, import_id, false as is_merged,
        import_id is not null and place.created_at = household.created_at as is_first,
        to_jsonb(place) || to_jsonb(household) as now, imported_name, imported_values, place.created_at
      from place join household on household.id = household_id
      where imported_name is not null or import_id is not null
      union all
      select merged_guest.id, household_id, event_id, null, true, false, imported_as,
        imported_as ->> 'imported_name', imported_as -> 'imported_values', place.created_at
      from merged_guest join place on place.id = guest_id
      where imported_as ->> 'source' not in ('self', 'self_copy')
    ) as known order by created_at, id
  `.execute(db);
  const households = new Map<string, Guest[]>();
  for (const row of rows)
    households.set(row.household_id, [...(households.get(row.household_id) ?? []), row]);
  const records = [...households.values()].flatMap((guests) =>
    guests.flatMap((guest) => recordsOf(guest, guests)),
  );
  const columns = sql`household_id, import_id, file_id, merged_from, said, old_values, new_values`;
  await sql`
    insert into import_record (${columns})
    select ${columns} from json_populate_recordset(null::import_record, ${JSON.stringify(records)})
  `.execute(db);
  await sql`
    alter table place drop imported_name, drop imported_values;
    alter table merged_guest drop imported_as
  `.execute(db);
}

/** Each guest keeps the last row that a file had for them. The rest of the memory goes. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table merged_guest add imported_as jsonb;
    alter table place add imported_name text check (is_filled(imported_name)), add imported_values jsonb;
    update place set (imported_name, imported_values) = (
      select line #>> '{cells,name}', (line -> 'cells') - '{name,side,members,children}'::text[]
      from import_record, jsonb_array_elements(said) as line
      where household_id = place.household_id and line -> 'events' ? event_id::text
        and not line ? 'seal'
      order by merged_from is null desc, id desc limit 1
    );
    drop table import_record
  `.execute(db);
}

function recordsOf(guest: Guest, household: Guest[]): object[] {
  const { id, household_id, event_id, import_id, is_merged, is_first, now } = guest;
  const {
    spellings = [],
    relative_id,
    export_id,
    export_edits,
    ...cells
  } = guest.imported_values ?? {};
  const name = guest.imported_name ?? now.name;
  const row = { events: { [event_id]: null }, relative_id, export_id };
  const said: object[] = [name, ...spellings].map((name) => ({
    ...row,
    cells: { ...cells, name },
  }));
  if (export_edits) {
    const { seal } = export_edits;
    said.push({ ...row, seal, cells: { ...cells, ...export_edits.cells, name } });
  }
  const owner = { household_id, merged_from: is_merged ? id : null };
  const records: object[] = [];
  if (guest.imported_name || import_id) {
    const new_values = is_merged ? {} : writtenFor(guest, household);
    const old_values = is_first ? null : {};
    records.push({
      ...owner,
      import_id,
      file_id: import_id ?? event_id,
      said,
      old_values,
      new_values,
    });
  }
  if (is_merged) {
    const former = { name: now.name, phone: now.phone ?? undefined, email: now.email ?? undefined };
    records.push({
      ...owner,
      said: [{ cells: former, events: {} }],
      old_values: {},
      new_values: {},
    });
  }
  return records;
}

/** What imports must have written. A value that is otherwise now was set by hand. */
function writtenFor(guest: Guest, household: Guest[]): Cells {
  const { now, event_id, imported_values: own } = guest;
  const files = household.filter(({ is_merged }) => !is_merged);
  const isImported = now.source === 'import';
  const written: Cells = {};
  for (const field of ['name', ...REPLACED]) {
    const said: unknown[] = files.flatMap(
      (one) => (field === 'name' ? one.imported_name : one.imported_values?.[field]) ?? [],
    );
    written[field] = said.includes(now[field]) ? now[field] : said[0];
  }
  if (isImported) {
    written.preferred_locale ??= /\p{Script=Bengali}/u.test(String(now.name)) ? 'bn' : 'en';
    // Defaults and other events' files added to these, so an edit cannot be told.
    if ((now.tags as string[]).length > 0) written.tags = now.tags;
    written.note = now.note ?? undefined;
  }
  written.inviter_id = own?.relative_id;
  const seats = own?.max_party_size ?? (own?.invitation_type === 'family' ? 4 : 1);
  const invitation_type = own?.invitation_type ?? (seats === 1 ? 'single' : 'family');
  if (guest.import_id || own?.max_party_size || own?.invitation_type)
    written[`seats:${event_id}`] = { invitation_type, max_party_size: seats };
  return written;
}
