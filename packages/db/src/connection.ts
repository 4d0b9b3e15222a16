import { Kysely, PostgresDialect, type Selectable } from 'kysely';
import pg from 'pg';
import { type Address, clientFor } from './client.ts';
import { markOutage } from './outage.ts';
import { preparingClient } from './prepared.ts';
import type { DB } from './tables.ts';
import { watchedPool } from './watched-pool.ts';

/** A pool or a transaction: queries take either. */
export type Db = Kysely<DB>;
export type Row<Table extends keyof DB> = Selectable<DB[Table]>;

const CONNECT_TIMEOUT_MS = 10_000;
const FIRST_QUERY_TIMEOUT_MS = 2_000;

// Counts and sums come back as bigint, and none here nears 2^53.
pg.types.setTypeParser(pg.types.builtins.INT8, Number);

/** Without JIT, which a managed server has on: it takes longer to compile our queries than to run them. */
export function connect(address: Address): Db {
  return open(address, { max: 6, prepares: 'marked', settings: ['jit = off'] });
}

/**
 * For the sender, whose few statements are all look-ups by key and cost more to plan than to run.
 * Each is planned once, onto indexes, so that a plan made while the queue was empty suits it when
 * it is full. A pool of its own also keeps a busy API from delaying the renewal of a lease.
 */
export function connectForQueue(address: Address): Db {
  const settings = [
    'plan_cache_mode = force_generic_plan',
    'enable_seqscan = off',
    'enable_bitmapscan = off',
    'jit = off',
  ];
  return open(address, { max: 4, prepares: 'all', settings });
}

interface PoolOptions {
  max: number;
  prepares: 'marked' | 'all';
  settings: string[];
}

function open(address: Address, { max, prepares, settings }: PoolOptions): Db {
  // By SET, since PgBouncer refuses settings among the start-up parameters.
  const setUp = {
    text: settings.map((setting) => `set ${setting}`).join('; '),
    query_timeout: FIRST_QUERY_TIMEOUT_MS,
  };
  const pool = watchedPool(address, {
    max,
    Client: preparingClient(clientFor(address), prepares),
    onConnect: (client) => client.query(setUp),
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    idleTimeoutMillis: 300_000,
  });
  pool.on('error', markOutage).on('connect', (client) => client.on('error', markOutage));
  const connect = (): Promise<pg.PoolClient> =>
    checkOut(pool, performance.now() + CONNECT_TIMEOUT_MS);
  const dialect = new PostgresDialect({ pool: { connect, end: () => pool.end() } });
  return new Kysely<DB>({ dialect });
}

/**
 * A pooler with no server to spare accepts a connection, and holds its first query for minutes.
 * Asking again gets one of our own that has come free meanwhile.
 */
function checkOut(pool: pg.Pool, giveUpAt: number): Promise<pg.PoolClient> {
  return pool.connect().catch((error: Error) => {
    const wasHeld = error.message === 'Query read timeout';
    if (wasHeld && performance.now() < giveUpAt) return checkOut(pool, giveUpAt);
    throw markOutage(error);
  });
}
