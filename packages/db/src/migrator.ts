import { MIGRATIONS } from '@dawat/migrations';
import { type Kysely, type MigrationResultSet, Migrator } from 'kysely';
import type { Db } from './connection.ts';
import type { DB } from './tables.ts';

type History = { kysely_migration: { name: string; timestamp: string } };

const provider = { getMigrations: async () => MIGRATIONS };

/** The database was migrated by a later release than this code. */
export class NewerSchemaError extends Error {
  constructor(unknown: string[]) {
    super(
      `The database has migrations that this version of Dawat does not know (${unknown.join(', ')}). ` +
        'Run the newer version, or go back with its own "migrate --down".',
    );
  }
}

/** Runs under a lock and in one transaction. Returns the names of the migrations it ran. */
export function migrateUp(db: Db, target?: string): Promise<string[]> {
  return run(db, (migrator) => (target ? migrator.migrateTo(target) : migrator.migrateToLatest()));
}

/** Undoes the newest migration. */
export function migrateDown(db: Db): Promise<string[]> {
  return run(db, (migrator) => migrator.migrateDown());
}

/** The names of the migrations that `migrateUp` would run. It changes nothing. */
export async function pendingMigrations(db: Db): Promise<string[]> {
  const migrations = await new Migrator({ db, provider }).getMigrations();
  return migrations.filter(({ executedAt }) => !executedAt).map(({ name }) => name);
}

/** `migrateUp` for a transaction that is already open, which Kysely's migrator cannot join. */
export async function migrateWithin(transaction: Db): Promise<void> {
  await assertSchemaIsKnown(transaction);
  const applied = await listApplied(transaction);
  const pending = Object.keys(MIGRATIONS).filter((name) => !applied.includes(name));
  for (const name of pending.sort()) {
    await MIGRATIONS[name]?.up(transaction);
    await withHistory(transaction)
      .insertInto('kysely_migration')
      .values({ name, timestamp: new Date().toISOString() })
      .execute();
  }
}

export async function assertSchemaIsKnown(db: Db): Promise<void> {
  const unknown = (await listApplied(db)).filter((name) => !(name in MIGRATIONS));
  if (unknown.length > 0) throw new NewerSchemaError(unknown);
}

async function listApplied(db: Db): Promise<string[]> {
  const rows = await withHistory(db).selectFrom('kysely_migration').select('name').execute();
  return rows.map(({ name }) => name);
}

const withHistory = (db: Db): Kysely<DB & History> => db.withTables<History>();

async function run(
  db: Db,
  step: (migrator: Migrator) => Promise<MigrationResultSet>,
): Promise<string[]> {
  const { error, results = [] } = await step(new Migrator({ db, provider }));
  if (!error) return results.map(({ migrationName }) => migrationName);
  await assertSchemaIsKnown(db).catch((cause: unknown) => {
    if (cause instanceof NewerSchemaError) throw cause;
  });
  throw error;
}
