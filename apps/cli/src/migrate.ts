import { rm } from 'node:fs/promises';
import { NoPgDumpError } from '@dawat/cluster';
import { migrateDown, migrateUp, pendingMigrations } from '@dawat/db';
import { backUp, keepBackup, reportFailure } from './backups/automatic.ts';
import { inTurn } from './backups/queries.ts';
import { type Database, openDatabase } from './database.ts';
import type { Settings } from './settings.ts';

export async function migrate(settings: Settings, { down }: { down?: boolean }): Promise<void> {
  const database = await openDatabase(settings);
  const names = await migrateWithBackup(database, down ? 'down' : 'up').finally(database.close);
  for (const name of names) console.log(`${down ? 'Undid' : 'Applied'} ${name}`);
  if (names.length === 0) console.log(down ? 'Nothing to undo.' : 'The database is up to date.');
}

/** Backs up first, if the schema is about to change. */
export function migrateWithBackup(database: Database, way: 'up' | 'down'): Promise<string[]> {
  const { db } = database;
  return inTurn(db, async () => {
    const willChange = way === 'down' || (await pendingMigrations(db)).length > 0;
    let failure: Error | undefined;
    const file =
      willChange &&
      (await backUp(database, 'before-migration').catch((error: Error) => {
        // A host need have neither the program nor a disk, and the site must still come up.
        if (database.cluster && !(error instanceof NoPgDumpError)) throw error;
        console.error(`Migrating with no backup. ${error.message}`);
        failure = error;
      }));
    const names = await (way === 'down' ? migrateDown(db) : migrateUp(db)).catch(async (error) => {
      // Nothing changed, and a service that keeps restarting must not fill the disk with copies.
      if (file) await rm(file);
      throw error;
    });
    if (file) await keepBackup(database);
    if (failure && way === 'up') await reportFailure(database, failure);
    return names;
  });
}
