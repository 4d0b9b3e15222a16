import { type Db, transact } from '@dawat/db';
import { sql } from 'kysely';

// These run on a database of any age, or an empty one, so they ask what tables it has.

export async function listTables(db: Db): Promise<string[]> {
  const { rows } = await sql<{ tablename: string }>`
    select tablename from pg_tables where schemaname = current_schema()
  `.execute(db);
  return rows.map(({ tablename }) => tablename);
}

export async function hasWedding(db: Db): Promise<boolean> {
  if (!(await listTables(db)).includes('wedding')) return false;
  return Boolean(await db.selectFrom('wedding').select('id').executeTakeFirst());
}

export async function recordBackup(
  db: Db,
  kind: 'automatic' | 'manual' | 'download',
): Promise<void> {
  if (!(await listTables(db)).includes('backup')) return;
  await db
    .insertInto('backup')
    .values(kind === 'download' ? { is_download: true } : { is_automatic: kind === 'automatic' })
    .execute();
}

export function describeServer(db: Db): Promise<{ major: number; schema: string }> {
  return db
    .selectNoFrom([
      sql<number>`current_setting('server_version_num')::integer / 10000`.as('major'),
      sql<string>`current_schema()`.as('schema'),
    ])
    .executeTakeFirstOrThrow();
}

/** One process at a time runs `work`. The others wait, and then find it done. */
export function inTurn<Result>(db: Db, work: () => Promise<Result>): Promise<Result> {
  return transact(db, { named: 'backup' }, () => work());
}

// These need today's schema.

export async function recordFailure(db: Db, failure: string): Promise<void> {
  await transact(db, {}, async (tx) => {
    await tx.deleteFrom('backup').where('failure', 'is not', null).execute();
    await tx.insertInto('backup').values({ is_automatic: true, failure }).execute();
  });
}

/** By any process, on any disk. */
export async function wasBackedUpToday(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select from backup
    where is_automatic and failure is null
      and taken_at between now() - interval '24 hours' and now()
  `.execute(db);
  return rows.length > 0;
}

/** What a restored database says of backups was true of another moment, or another machine. */
export async function forgetBackups(db: Db): Promise<void> {
  await db.deleteFrom('backup').execute();
}
