import { createInterface } from 'node:readline/promises';
import { recordAudit } from '@dawat/api';
import { type Db, loadDump, migrateWithin, NewerSchemaError } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { pauseForOwner, takeOverEveryJob } from '@dawat/worker';
import { type Database, openDatabase } from '../database.ts';
import { CommandError } from '../error.ts';
import type { Settings } from '../settings.ts';
import { backUp, keepBackup } from './automatic.ts';
import { carryOver } from './carry/carry-over.ts';
import type { Deleted } from './carry/deletions.ts';
import { setAsidePresent } from './carry/present.ts';
import { describeDeleted, describeRestore } from './describe-restore.ts';
import { describeServer, hasWedding, listTables } from './queries.ts';
import { checkBackup, readBackup } from './read-backup.ts';

export interface RestoreOptions {
  replace?: boolean;
  keepDeleted?: boolean;
  undoErasure?: boolean;
  undoContacts?: boolean;
}

export async function restore(
  settings: Settings,
  file: string,
  options: RestoreOptions,
): Promise<void> {
  await checkBackup(file);
  const database = await openDatabase(settings, 'restore');
  try {
    await assertIsDawats(database.db);
    if (!options.replace && (await mayHaveWedding(database.db))) await askToReplace();
    const replaced = await keepWhatIsReplaced(database);
    const report = await replaceWith(database, file, options).catch((cause: Error) => {
      const why =
        cause instanceof NewerSchemaError
          ? 'A newer version of Dawat made it: upgrade, then restore.'
          : cause.message;
      throw new CommandError(`${file} was not restored, and nothing was changed. ${why}`);
    });
    console.log(`Restored ${file}.\n\n${report}`);
    if (replaced) await keepBackup(database);
  } finally {
    await database.close();
  }
}

/** In one transaction. Gives what to tell the owner. */
function replaceWith({ url }: Database, file: string, options: RestoreOptions): Promise<string> {
  return loadDump(url, readBackup(file), async (db, load) => {
    const present = await setAsidePresent(db);
    await load();
    await migrateWithin(db);
    const now = systemClock.now();
    const outcome = await carryOver(db, present, now, {
      undoesContacts: options.undoContacts ?? false,
      undoesErasure: Boolean(options.undoErasure && !options.keepDeleted),
      bringsBack: (deleted) => bringsBack(deleted, options),
    });
    await finishRestore(db, now);
    return describeRestore(outcome);
  });
}

/** Holds the mail for the owner, and audits the restore. */
export async function finishRestore(db: Db, now: Date): Promise<void> {
  await pauseForOwner(db);
  // Back in the queue, mail that was on the wire waits too, and stops when its batch is stopped.
  await takeOverEveryJob(db, now);
  await recordAudit({ db, clock: systemClock }, null, { action: 'backup.restored' });
}

export async function assertIsDawats(db: Db): Promise<void> {
  const tables = await listTables(db);
  const isAnothers =
    tables.some((name) => !name.startsWith('kysely_')) && !tables.includes('message_job');
  if (isAnothers || (await describeServer(db)).schema !== 'public') {
    throw new CommandError(
      'DATABASE_URL: restore needs an empty database or one of Dawat\'s, using the schema "public".',
    );
  }
}

function mayHaveWedding(db: Db): Promise<boolean> {
  return hasWedding(db).catch(() => true);
}

async function askToReplace(): Promise<void> {
  const warning =
    'There is a wedding here already. Its guests, answers and events would go back to the backup.';
  if (!process.stdin.isTTY) throw new CommandError(`${warning} To go ahead, add --replace.`);
  if ((await ask(`${warning} Type "replace" to go ahead: `)) !== 'replace') {
    throw new CommandError('Nothing was changed.');
  }
}

/** A mistaken deletion is what a backup is for. An erasure was meant to be final. */
async function bringsBack(deleted: Deleted, options: RestoreOptions): Promise<boolean> {
  if (options.keepDeleted) return false;
  if (deleted.wasErased && !options.undoErasure) {
    throw new CommandError(
      'Guest data was erased after this backup. To bring the guests back, add --undo-erasure.',
    );
  }
  if (options.replace || deleted.wasErased || !process.stdin.isTTY) return true;
  const answer = await ask(
    `Deleted since the backup: ${describeDeleted(deleted)}.\nBring them back? Type "yes" or "no": `,
  );
  if (answer !== 'yes' && answer !== 'no') throw new CommandError('Type "yes" or "no".');
  return answer === 'yes';
}

async function ask(question: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal.question(question).catch(() => '');
  terminal.close();
  return answer.trim().toLowerCase();
}

/** A database too damaged to back up is the very one to restore, so a failure does not stop us. */
export async function keepWhatIsReplaced(database: Database): Promise<boolean> {
  const file = await backUp(database, 'before-restore').catch((cause: Error) =>
    console.error(`The present wedding could not be kept. ${cause.message}`),
  );
  if (file) console.log(`The present wedding is kept in ${file}`);
  return Boolean(file);
}
