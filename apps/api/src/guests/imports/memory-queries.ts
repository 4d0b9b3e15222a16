import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { type Identity, isRecognisable } from '../households/identity.ts';
import type { ImportRecord, Said } from './memory.ts';

export interface NewRecord extends ImportRecord {
  household_id: string;
  /** Households that this new one may be, about which nobody was asked. */
  may_be?: string[];
}

const COLUMNS = sql`household_id, import_id, file_id, merged_from, said, old_values, new_values, may_be`;

export async function insertRecords(db: Db, records: NewRecord[]): Promise<void> {
  if (records.length === 0) return;
  await sql`
    insert into import_record (${COLUMNS})
    select ${COLUMNS} from json_populate_recordset(null::import_record, ${JSON.stringify(records)})
  `.execute(db);
}

/** Replaces some records, and deletes others. */
export async function rewriteRecords(
  db: Db,
  records: (ImportRecord & { id: number })[],
  forgottenIds: number[],
): Promise<void> {
  await sql`
    with forgotten as (delete from import_record where id = any(${forgottenIds}::integer[]))
    update import_record set import_id = given.import_id, said = given.said,
      old_values = given.old_values, new_values = given.new_values
    from json_populate_recordset(null::import_record, ${JSON.stringify(records)}) as given
    where import_record.id = given.id
  `.execute(db);
}

/** Before a correction by hand, so that a file which has the old name or contact still finds them. */
export async function rememberIdentity(
  db: Db,
  household_id: string,
  before: Identity,
  changedFields: string[],
): Promise<void> {
  if (!changedFields.some((field) => ['name', 'phone', 'email'].includes(field))) return;
  await insertRecords(db, [formerIdentity(household_id, before)]);
}

/** A record by which a household is recognised, and which no file's row is compared with. */
export function formerIdentity(household_id: string, { name, phone, email }: Identity): NewRecord {
  const cells: Said['cells'] = { name, phone: phone ?? undefined, email: email ?? undefined };
  const nothing = { import_id: null, file_id: null, merged_from: null };
  return {
    ...nothing,
    household_id,
    said: [{ cells, events: {} }],
    old_values: {},
    new_values: {},
  };
}

/** For a merge, once the guests have moved: the merged household's rows then find the kept one. */
export async function carryImportMemory(db: Db, keptId: string, mergedId: string): Promise<void> {
  const merged = await db
    .selectFrom('household')
    .select(['name', 'phone', 'email', 'source'])
    .where('id', '=', mergedId)
    .executeTakeFirstOrThrow();
  // What a stranger may have typed must never lead a file to a listed household.
  if (!isRecognisable(merged)) return;
  // A copy, less the seats that did not move: after a co-host's merge, the household may remain.
  await sql`
    insert into import_record (${COLUMNS})
    select ${keptId}, null, file_id, coalesce(merged_from, ${mergedId}), said, '{}',
      new_values - array(select 'seats:' || event_id from place where household_id = ${mergedId}), may_be
    from import_record where household_id = ${mergedId} order by id
  `.execute(db);
  await insertRecords(db, [{ ...formerIdentity(keptId, merged), merged_from: mergedId }]);
}

/** Before deleted guests are erased, so that a file can put them on those lists again. */
export async function forgetSeats(db: Db, guestIds: string[]): Promise<void> {
  await sql`
    update import_record set new_values = new_values - keys from (
      select household_id as id, array_agg(field || ':' || event_id) as keys
      from place, unnest(array['seats', 'children']) as field
      where id = any(${guestIds}::uuid[]) and not exists (
        select from guest where (household_id, event_id) = (place.household_id, place.event_id)
      )
      group by household_id
    ) as erased where erased.id = household_id
  `.execute(db);
}

/** For a query on `household`: what a file last gave it in a row for no event. */
export const IMPORTED_SEATS = sql<{ max_party_size: number; children: number } | null>`(
  select json_build_object(
    'max_party_size', line #> '{cells,max_party_size}', 'children', coalesce(line #> '{cells,children}', '0')
  )
  -- The offset keeps the planner from reading every record, latest first.
  from (select id, said from import_record where household_id = household.id offset 0) as import_record,
    jsonb_array_elements(said) as line
  where line -> 'events' = '{}' and line -> 'cells' ? 'max_party_size'
  order by import_record.id desc limit 1
)`;

/** Pairs of households that an import could not tell apart, the newer first. Either may be gone. */
export async function listDoubts(db: Db): Promise<[string, string][]> {
  const { rows } = await sql<{ pair: [string, string] }>`
    select array[household_id, other_id] as pair from import_record, unnest(may_be) as other_id
    where may_be is not null order by id
  `.execute(db);
  return rows.map(({ pair }) => pair);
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
