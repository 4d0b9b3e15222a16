import { pipeline } from 'node:stream/promises';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { from as copyFrom } from 'pg-copy-streams';
import { clientFor } from './client.ts';
import type { Db } from './connection.ts';
import type { DB } from './tables.ts';

const COPY = /^COPY .* FROM stdin;\n$/;
const END_OF_ROWS = '\\.\n';
/** Rows are sent many at a time: a message for each takes longer than loading it. */
const CHUNK_BYTES = 64 * 1024;

/** Commands for psql alone, a schema that stays, and a setting that older servers lack. */
const SKIPPED = /^(\\(un)?restrict |CREATE SCHEMA public;|SET transaction_timeout )/;

// Object by object, since the schema may belong to a hosting provider, with its extensions.
const EMPTY_SCHEMA = `
  do $$ declare command text; begin
    for command in
      select format('drop %s if exists %s cascade', object.type, object.identity)
      from pg_depend as member, pg_identify_object(classid, objid, 0) as object
      where refclassid = 'pg_namespace'::regclass and refobjid = 'public'::regnamespace
        and object.type in ('table', 'view', 'materialized view', 'sequence', 'function', 'type')
        and not exists (select from pg_depend where objid = member.objid and deptype = 'e')
      order by object.type = 'sequence'
    loop execute command; end loop;
  end $$`;

/**
 * Replaces the database's contents with a plain `pg_dump` script, given as lines of Latin-1 so that
 * every byte is kept. Each ends with its line feed, and a long one may come in pieces. Unlike psql,
 * it lets the caller work `around` the load, in its transaction.
 */
export async function loadDump<Result>(
  url: string,
  lines: AsyncIterableIterator<string>,
  around: (db: Db, load: () => Promise<void>) => Promise<Result>,
): Promise<Result> {
  // With one connection, the client and the transaction are the same session.
  const pool = new pg.Pool({ Client: clientFor(url), max: 1 });
  const client = await pool.connect();
  client.release();
  const db = new Kysely<DB>({ dialect: new PostgresDialect({ pool }) });
  return db
    .transaction()
    .execute(async (transaction) => {
      const result = await around(transaction, async () => {
        await client.query(EMPTY_SCHEMA);
        await runScript(client, lines);
        await client.query('reset all');
      });
      await client.query('analyze');
      return result;
    })
    .finally(() => db.destroy());
}

async function runScript(
  client: pg.ClientBase,
  lines: AsyncIterableIterator<string>,
): Promise<void> {
  let statements: string[] = [];
  const flush = async (): Promise<void> => {
    await client.query(Buffer.from(statements.join(''), 'latin1').toString());
    statements = [];
  };
  for await (const line of lines) {
    if (COPY.test(line)) {
      await flush();
      await pipeline(rowsOf(lines), client.query(copyFrom(line.trim())));
    } else if (!SKIPPED.test(line)) {
      statements.push(line);
    }
  }
  await flush();
}

// Not `for await`, which would close the script at the end of one table.
async function* rowsOf(lines: AsyncIterator<string>): AsyncGenerator<Buffer> {
  let chunk = '';
  for (let row = await lines.next(); row.value !== END_OF_ROWS; row = await lines.next()) {
    if (row.done) throw new Error('The script ends in the middle of a table.');
    chunk += row.value;
    if (chunk.length < CHUNK_BYTES) continue;
    yield Buffer.from(chunk, 'latin1');
    chunk = '';
  }
  yield Buffer.from(chunk, 'latin1');
}
