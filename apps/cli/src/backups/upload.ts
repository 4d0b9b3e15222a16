import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import type { AroundLoad } from '@dawat/api';
import { type Db, isOutage, loadDump, migrateWithin, NewerSchemaError } from '@dawat/db';
import { Refusal, systemClock } from '@dawat/domain';
import { sql } from 'kysely';
import type { Logger } from 'pino';
import type { Database } from '../database.ts';
import { newFile } from './automatic.ts';
import { attempt } from './carry/present.ts';
import { explainFailure } from './explain-failure.ts';
import { forgetBackups, recordBackup } from './queries.ts';
import { checkBackup, NotWholeError, readBackup } from './read-backup.ts';
import { assertIsDawats, finishRestore, keepWhatIsReplaced } from './restore.ts';
import { DRAFT_SUFFIX } from './write-backup.ts';

const LOCK_TRIES = 60;

/** Replaces the database with an uploaded backup, in one transaction, while Dawat runs on it. */
export async function loadUpload<Result>(
  database: Database,
  log: Logger,
  upload: AsyncIterable<Buffer>,
  around: AroundLoad<Result>,
): Promise<Result> {
  let file: string | undefined;
  try {
    file = `${await newFile(database, 'upload')}.${randomUUID().slice(0, 8)}${DRAFT_SUFFIX}`;
    await pipeline(upload, createWriteStream(file, { flags: 'wx', mode: 0o600 }));
    await checkBackup(file);
    await assertIsDawats(database.db);
    await keepWhatIsReplaced(database);
    return await loadDump(database.url, readBackup(file), async (db, load) => {
      await lockEveryTable(db);
      return around(db, async () => {
        await load();
        await migrateWithin(db);
        await finishRestore(db, systemClock.now());
        await forgetBackups(db);
        // The owner has this very file.
        await recordBackup(db, 'download');
      });
    });
  } catch (err) {
    if (err instanceof Refusal || isOutage(err as Error)) throw err;
    log.warn({ err }, 'an uploaded backup was not restored');
    throw refusalOf(err);
  } finally {
    if (file) await rm(file, { force: true });
  }
}

/**
 * Other processes take their locks in any order. Letting go before PostgreSQL looks for a deadlock,
 * after a second, means that the restore is never its victim half way.
 */
async function lockEveryTable(db: Db): Promise<void> {
  const { rows } = await sql<{ name: string }>`
    select table_name as name from information_schema.tables where table_schema = 'public'
  `.execute(db);
  const lock = sql`
    set local lock_timeout = 300;
    lock table ${sql.join(rows.map(({ name }) => sql.id(name)))};
    set local lock_timeout = default`;
  for (let tries = 0; tries < LOCK_TRIES; tries += 1) {
    if (await attempt(db, () => lock.execute(db))) return;
  }
  throw new Refusal('conflict', 'database_busy', 'The database is busy. Try again in a minute.');
}

function refusalOf(error: unknown): Refusal {
  const refuse = (code: string, why: string): Refusal =>
    new Refusal('invalid', code, `${why} Nothing was changed.`);
  if (error instanceof NotWholeError) {
    const why = 'This file is cut short, damaged, or not a backup of Dawat. Download it again.';
    return refuse('backup_damaged', why);
  }
  if (error instanceof NewerSchemaError) {
    const why = 'A newer version of Dawat made this backup. Upgrade this server, then try again.';
    return refuse('backup_newer', why);
  }
  return refuse('backup_not_loaded', `This backup could not be loaded. ${explainFailure(error)}`);
}
