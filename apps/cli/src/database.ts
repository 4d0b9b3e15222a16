import { joinCluster } from '@dawat/cluster';
import { connect, type Db } from '@dawat/db';
import { sql } from 'kysely';
import { CommandError } from './error.ts';
import type { Settings } from './settings.ts';

export interface Database {
  db: Db;
  url: string;
  close(): Promise<void>;
}

/** The database at `DATABASE_URL`, or else the private cluster in `DATA_DIR`. */
export async function openDatabase({ databaseUrl, dataDir }: Settings): Promise<Database> {
  const { url, leave } = databaseUrl
    ? { url: databaseUrl, leave: () => {} }
    : await joinCluster(dataDir);
  const db = connect(url);
  await sql`select 1`.execute(db).catch((cause: NodeJS.ErrnoException) => {
    throw new CommandError(`DATABASE_URL: could not connect (${cause.message || cause.code}).`);
  });
  return { db, url, close: () => db.destroy().finally(leave) };
}
