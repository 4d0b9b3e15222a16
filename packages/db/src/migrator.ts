import { MIGRATIONS } from '@dawat/migrations';
import { type MigrationResultSet, Migrator } from 'kysely';
import type { Db } from './connection.ts';

const provider = { getMigrations: async () => MIGRATIONS };

/** The database was migrated by a later release than this code. */
export class NewerSchemaError extends Error {
  constructor(unknown: string[]) {
    super(
      `The database has migrations that this version of Dawat does not know (${unknown.join(', ')}). ` +
        'Run the newer version, or use it to run "dawat migrate --down".',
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

export async function assertSchemaIsKnown(db: Db): Promise<void> {
  const applied = await db
    .withTables<{ kysely_migration: { name: string } }>()
    .selectFrom('kysely_migration')
    .select('name')
    .execute();
  const unknown = applied.map(({ name }) => name).filter((name) => !(name in MIGRATIONS));
  if (unknown.length > 0) throw new NewerSchemaError(unknown);
}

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
