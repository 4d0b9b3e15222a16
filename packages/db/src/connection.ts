import { Kysely, PostgresDialect, type Selectable } from 'kysely';
import pg from 'pg';
import { markOutage } from './outage.ts';
import { preparingClient } from './prepared.ts';
import type { DB } from './tables.ts';
import { watchedPool } from './watched-pool.ts';

/** A pool or a transaction: queries take either. */
export type Db = Kysely<DB>;
export type Row<Table extends keyof DB> = Selectable<DB[Table]>;

// Counts and sums come back as bigint, and none here nears 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** Without JIT, which a managed server has on: it takes longer to compile our queries than to run them. */
export function connect(url: string): Db {
  const options = '-c jit=off';
  return open({ connectionString: url, Client: preparingClient('marked'), max: 10, options });
}

/**
 * For the sender, whose few statements are all look-ups by key and cost more to plan than to run.
 * Each is planned once, onto indexes, so that a plan made while the queue was empty suits it when
 * it is full. A pool of its own also keeps a busy API from delaying the renewal of a lease.
 */
export function connectForQueue(url: string): Db {
  const settings = [
    'plan_cache_mode=force_generic_plan',
    'enable_seqscan=off',
    'enable_bitmapscan=off',
    'jit=off',
  ];
  const options = settings.map((setting) => `-c ${setting}`).join(' ');
  return open({ connectionString: url, Client: preparingClient('all'), max: 6, options });
}

function open(config: pg.PoolConfig): Db {
  const pool = watchedPool({
    ...config,
    connectionTimeoutMillis: 10_000,
    idleTimeoutMillis: 300_000,
  });
  // A lost connection fails the query that uses it. Unheard, these events would end the process.
  pool.on('error', markOutage).on('connect', (client) => client.on('error', markOutage));
  const connect = (): Promise<pg.PoolClient> =>
    pool.connect().catch((error: Error) => Promise.reject(markOutage(error)));
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  return new Kysely<DB>({ dialect });
}
