import { migrateDown, migrateUp } from '@dawat/db';
import { openDatabase } from './database.ts';
import type { Settings } from './settings.ts';

export async function migrate(settings: Settings, { down }: { down?: boolean }): Promise<void> {
  const { db, close } = await openDatabase(settings);
  const names = await (down ? migrateDown(db) : migrateUp(db)).finally(close);
  for (const name of names) console.log(`${down ? 'Undid' : 'Applied'} ${name}`);
  if (names.length === 0) console.log(down ? 'Nothing to undo.' : 'The database is up to date.');
}
