import { sql } from 'kysely';
import type { Context } from '../core/context.ts';
import { eraseHouseholds, erasePlaces } from './delete-guests.ts';
import type { ImportRecord } from './imports/memory.ts';
import { insertRecords, type NewRecord } from './imports/memory-queries.ts';

const KEPT = {
  household: sql`id, deletion_id, source, created_at, name, phone, email, inviter_id`,
  place: sql`id, deletion_id, source, created_at, household_id, event_id, import_id,
    invitation_type, max_party_size`,
};

/**
 * Leaves of a deletion's households and guests only what an import recognises them by. They are
 * erased and put back bare, so that nothing which hangs on them can be overlooked.
 */
export async function clearDeleted(tx: Context, deletionId: string): Promise<void> {
  const { db } = tx;
  const isOfIt = sql<boolean>`deletion_id = ${deletionId}`;
  const isTheirs = sql<boolean>`household_id = any(array(select id from household where ${isOfIt}))`;
  const read = async (table: keyof typeof KEPT, which: unknown): Promise<unknown[]> =>
    (await sql`select ${KEPT[table]} from ${sql.table(table)} where ${which}`.execute(db)).rows;
  const kept = {
    household: await read('household', isOfIt),
    place: await read('place', sql`${isOfIt} or ${isTheirs}`),
  };
  const { rows: records } = await sql<NewRecord>`
    select household_id, file_id, merged_from, said from import_record where ${isTheirs} order by id
  `.execute(db);

  await erasePlaces(tx, isOfIt);
  await eraseHouseholds(tx, isOfIt);
  for (const table of ['household', 'place'] as const) {
    await sql`
      insert into ${sql.table(table)} (${KEPT[table]}) select ${KEPT[table]}
      from json_populate_recordset(null::${sql.table(table)}, ${JSON.stringify(kept[table])})
    `.execute(db);
  }
  await insertRecords(
    db,
    records.map((record) => ({ ...record, ...identitiesIn(record) })),
  );
}

function identitiesIn({ said }: ImportRecord): Omit<ImportRecord, 'file_id' | 'merged_from'> {
  return {
    import_id: null,
    said: said.map(({ cells: { name, phone, email }, events, relative_id, export_id }) => ({
      cells: { name, phone, email },
      events,
      relative_id,
      export_id,
    })),
    old_values: {},
    new_values: {},
  };
}
