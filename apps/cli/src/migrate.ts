import { rm } from 'node:fs/promises';
import { migrateDown, migrateUp, pendingMigrations } from '@dawat/db';
import { backUpPrivateCluster, keepBackup } from './backups/automatic.ts';
import { inTurn } from './backups/queries.ts';
import { type Database, openDatabase } from './database.ts';
import type { Settings } from './settings.ts';

export async function migrate(settings: Settings, { down }: { down?: boolean }): Promise<void> {
  const database = await openDatabase(settings);
  const names = await migrateWithBackup(database, down ? 'down' : 'up').finally(database.close);
  for (const name of names) console.log(`${down ? 'Undid' : 'Applied'} ${name}`);
  if (names.length === 0) console.log(down ? 'Nothing to undo.' : 'The database is up to date.');
}

/** Backs the private cluster up first, if its schema is about to change. */
export function migrateWithBackup(database: Database, way: 'up' | 'down'): Promise<string[]> {
  const { db } = database;
  return inTurn(db, async () => {
    const willChange = way === 'down' || (await pendingMigrations(db)).length > 0;
    const file = willChange && (await backUpPrivateCluster(database, 'before-migration'));
    const names = await (way === 'down' ? migrateDown(db) : migrateUp(db)).catch(async (error) => {
      // Nothing changed, and a service that keeps restarting must not fill the disk with copies.
      if (file) await rm(file);
      throw error;
    });
    if (file) await keepBackup(database);
    return names;
  });
}
