import { createInterface } from 'node:readline/promises';
import { recordAudit } from '@dawat/api';
import { type Db, loadDump, migrateWithin, NewerSchemaError } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { pauseForOwner, takeOverEveryJob } from '@dawat/worker';
import { type Database, openDatabase } from '../database.ts';
import { CommandError } from '../error.ts';
import type { Settings } from '../settings.ts';
import { backUpPrivateCluster, keepBackup } from './automatic.ts';
import { describeServer, hasWedding, listTables } from './queries.ts';
import { checkBackup, readBackup } from './read-backup.ts';

export async function restore(
  settings: Settings,
  file: string,
  { replace }: { replace?: boolean },
): Promise<void> {
  await checkBackup(file);
  const database = await openDatabase(settings, 'restore');
  try {
    await assertIsDawats(database.db);
    if (!replace && (await hasWedding(database.db))) await askToReplace();
    const replaced = await keepWhatIsReplaced(database);
    await loadDump(database.url, readBackup(file), makeReady).catch((cause: Error) => {
      const why =
        cause instanceof NewerSchemaError
          ? 'A newer version of Dawat made it: upgrade, then restore.'
          : cause.message;
      throw new CommandError(`${file} was not restored, and nothing was changed. ${why}`);
    });
    if (replaced) await keepBackup(database);
  } finally {
    await database.close();
  }
  console.log(
    `Restored ${file}. Sending is paused, since waiting mail may have gone already.\n` +
      'Start Dawat, stop any batch that has gone, then resume sending as the owner.',
  );
}

async function assertIsDawats(db: Db): Promise<void> {
  const tables = await listTables(db);
  const isAnothers =
    tables.some((name) => !name.startsWith('kysely_')) && !tables.includes('message_job');
  if (isAnothers || (await describeServer(db)).schema !== 'public') {
    throw new CommandError(
      'DATABASE_URL: restore needs an empty database or one of Dawat\'s, using the schema "public".',
    );
  }
}

async function askToReplace(): Promise<void> {
  const warning = 'There is a wedding here already, and all of it would be replaced.';
  if (!process.stdin.isTTY) throw new CommandError(`${warning} To go ahead, add --replace.`);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(`${warning} Type "replace" to go ahead: `).catch(() => '');
  terminal.close();
  if (answer.trim().toLowerCase() !== 'replace') throw new CommandError('Nothing was changed.');
}

/** A database too damaged to back up is the very one to restore, so a failure does not stop us. */
async function keepWhatIsReplaced(database: Database): Promise<boolean> {
  const file = await backUpPrivateCluster(database, 'before-restore').catch((cause: Error) =>
    console.error(`The present wedding could not be kept. ${cause.message}`),
  );
  if (file) console.log(`The present wedding is kept in ${file}`);
  return Boolean(file);
}

async function makeReady(db: Db): Promise<void> {
  await migrateWithin(db);
  await pauseForOwner(db);
  // Back in the queue, mail that was on the wire waits too, and stops when its batch is stopped.
  await takeOverEveryJob(db, systemClock.now());
  await recordAudit({ db, clock: systemClock }, null, { action: 'backup.restored' });
}
