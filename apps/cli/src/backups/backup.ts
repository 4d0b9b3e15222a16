import { existsSync } from 'node:fs';
import { openExistingDatabase } from '../database.ts';
import { CommandError } from '../error.ts';
import type { Settings } from '../settings.ts';
import { hasWedding, listTables, recordBackup } from './queries.ts';
import { writeBackup } from './write-backup.ts';

export async function backup(settings: Settings, file: string): Promise<void> {
  const database = await openExistingDatabase(settings);
  const { db } = database;
  try {
    // A mistyped setting finds an empty database, whose backup must not replace a good one.
    const isWorthIt = existsSync(file) ? await hasWedding(db) : (await listTables(db)).length > 0;
    if (!isWorthIt) {
      throw new CommandError('There is no wedding to back up. Check DATA_DIR or DATABASE_URL.');
    }
    await writeBackup(database, file);
    await recordBackup(db, 'manual');
  } finally {
    await database.close();
  }
  console.log(`Backed up to ${file}. It holds every guest's details and link: keep it private.`);
}
