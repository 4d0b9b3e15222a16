import { Kysely, PostgresDialect, type Selectable } from 'kysely';
import pg from 'pg';
import { PreparingClient } from './prepared.ts';
import type { DB } from './tables.ts';

/** A pool or a transaction: queries take either. */
export type Db = Kysely<DB>;
export type Row<Table extends keyof DB> = Selectable<DB[Table]>;

// Counts and sums come back as bigint, and none here nears 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

export function connect(url: string): Db {
  const pool = new pg.Pool({
    Client: PreparingClient,
    connectionString: url,
    max: 10,
    connectionTimeoutMillis: 10_000,
  });
  // A lost connection fails the query that uses it. Unheard, these events would end the process.
  const ignore = (): void => {};
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return new Kysely<DB>({ dialect: new PostgresDialect({ pool }) });
}
