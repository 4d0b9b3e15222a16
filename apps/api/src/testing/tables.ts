import { sql } from 'kysely';

/**
 * Remembers every table as it is now. The function returned gives the rows that have since come or
 * gone, as `{ table, row }` with the row in JSON, and puts the tables back.
 */
export async function watchTables(db) {
  const { rows: tables } = await sql`
    select table_name as name, array_agg(column_name::text) as columns
    from information_schema.columns join information_schema.tables using (table_schema, table_name)
    where table_schema = 'public' and table_type = 'BASE TABLE' and is_generated = 'NEVER'
    group by table_name
  `.execute(db);
  const selects = tables.map(
    ({ name }) =>
      sql`select ${sql.lit(name)} as "table", to_json(t)::text as row from ${sql.table(name)} as t`,
  );
  const everyRow = sql.join(selects, sql` union all `).compile(db);
  const read = async () => (await db.executeQuery(everyRow)).rows;
  const original = await read();

  async function putBack(tx, { name, columns }) {
    const rows = original.filter(({ table }) => table === name).map(({ row }) => row);
    const [table, list] = [sql.table(name), sql.join(columns.map((column) => sql.id(column)))];
    await sql`delete from ${table}`.execute(tx);
    await sql`
      insert into ${table} (${list}) overriding system value
      select ${list} from json_populate_recordset(null::${table}, ${`[${rows}]`})
    `.execute(tx);
  }

  return async function undoChanges() {
    const current = await read();
    const changes = [...without(original, current), ...without(current, original)];
    const changed = tables.filter(({ name }) => changes.some(({ table }) => table === name));
    if (changed.length > 0) {
      await db.transaction().execute(async (tx) => {
        // Turns off cascades and triggers, the audit log's guard among them.
        await sql`set local session_replication_role = replica`.execute(tx);
        for (const table of changed) await putBack(tx, table);
      });
    }
    return changes;
  };
}

function without(rows, others) {
  const known = new Set(others.map(({ table, row }) => table + row));
  return rows.filter(({ table, row }) => !known.has(table + row));
}
