import { join } from 'node:path';
import { joinCluster } from '@dawat/cluster';
import { connect, type Db, holdLock, type LockMode } from '@dawat/db';
import { sql } from 'kysely';
import { CommandError } from './error.ts';
import type { Settings } from './settings.ts';

export interface Database {
  db: Db;
  url: string;
  /** Where automatic backups go. Only the private cluster has them. */
  backupsDir: string | undefined;
  close(): Promise<void>;
}

interface Lock {
  name: string;
  mode: LockMode;
  refusal: string;
}

const BESIDE_OTHERS: Lock = {
  name: 'dawat.running',
  mode: 'shared',
  refusal: 'A backup is being restored. Try again when that has finished.',
};

const ALONE: Lock = {
  name: 'dawat.running',
  mode: 'exclusive',
  refusal: 'Dawat is running on this database. Stop every Dawat process, then restore.',
};

const onlyStartIn = (dataDir: string): Lock => ({
  name: 'dawat.start',
  mode: 'exclusive',
  refusal:
    `Dawat is already running on ${dataDir}. Stop it first, or set DATA_DIR to another folder. ` +
    'To add a process to it, run "dawat api" or "dawat worker".',
});

/** The database at `DATABASE_URL`, or else the private cluster in `DATA_DIR`. */
export async function openDatabase(
  { databaseUrl, dataDir }: Settings,
  purpose: 'join' | 'start' | 'restore' = 'join',
): Promise<Database> {
  const { url, leave } = databaseUrl
    ? { url: databaseUrl, leave: () => {} }
    : await joinCluster(dataDir);
  const db = connect(url);
  await sql`select 1`.execute(db).catch((cause: NodeJS.ErrnoException) => {
    throw new CommandError(`DATABASE_URL: could not connect (${cause.message || cause.code}).`);
  });

  const releases: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    await Promise.all([db.destroy(), ...releases.map((release) => release())]).finally(leave);
  };
  const locks = [purpose === 'restore' ? ALONE : BESIDE_OTHERS];
  if (purpose === 'start' && !databaseUrl) locks.push(onlyStartIn(dataDir));
  for (const { name, mode, refusal } of locks) {
    const release = await holdLock(url, name, mode);
    if (!release) {
      await close();
      throw new CommandError(refusal);
    }
    releases.push(release);
  }
  return { db, url, backupsDir: databaseUrl ? undefined : join(dataDir, 'backups'), close };
}
