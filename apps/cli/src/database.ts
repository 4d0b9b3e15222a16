import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { type Cluster, joinCluster, storedMajor } from '@dawat/cluster';
import { connect, type Db, holdLock, type LockMode } from '@dawat/db';
import { COMMAND } from './command-name.ts';
import { CommandError } from './error.ts';
import { reachHosted } from './hosted/reach.ts';
import type { Settings } from './settings.ts';

export interface Database {
  db: Db;
  /** Where the server is now. What outlives one command keeps `address` instead. */
  readonly url: string;
  address(): string;
  /** The private cluster, if that is what this is. */
  cluster: Cluster | undefined;
  /** Where automatic backups go. */
  backupsDir: string;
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
    `To add a process to it, run "${COMMAND} api" or "${COMMAND} worker".`,
});

/** The database at `DATABASE_URL`, or else the private cluster in `DATA_DIR`. */
export async function openDatabase(
  { databaseUrl, dataDir }: Settings,
  purpose: 'join' | 'start' | 'restore' = 'join',
): Promise<Database> {
  const server = databaseUrl ? { url: await reachHosted(databaseUrl) } : await joinCluster(dataDir);
  const cluster = 'home' in server ? server : undefined;
  const address = (): string => server.url;
  const db = connect(address);

  const releases: (() => Promise<void>)[] = [];
  const close = async (): Promise<void> => {
    await Promise.all([db.destroy(), ...releases.map((release) => release())]).finally(
      cluster?.leave,
    );
  };
  const locks = [purpose === 'restore' ? ALONE : BESIDE_OTHERS];
  if (purpose === 'start' && cluster) locks.push(onlyStartIn(dataDir));
  for (const { name, mode, refusal } of locks) {
    const release = await holdLock(address, name, mode);
    if (!release) {
      await close();
      throw new CommandError(refusal);
    }
    releases.push(release);
  }
  return {
    db,
    get url() {
      return address();
    },
    address,
    cluster,
    backupsDir: join(dataDir, 'backups', databaseUrl ? folderFor(databaseUrl) : ''),
    close,
  };
}

/** Or one database's backups would push out those of another that uses the same data folder. */
function folderFor(databaseUrl: string): string {
  const { username, host, pathname, searchParams } = new URL(databaseUrl);
  const place = `${username}@${searchParams.get('host') ?? host}${pathname}`;
  return `database-${createHash('sha256').update(place).digest('hex').slice(0, 8)}`;
}

/** Run as the wrong user or from the wrong folder, a command must not act on a new, empty database. */
export async function openExistingDatabase(settings: Settings): Promise<Database> {
  const { databaseUrl, dataDir } = settings;
  if (databaseUrl || storedMajor(dataDir)) return openDatabase(settings);
  throw new CommandError(
    `There is no wedding in ${dataDir}. Run this as the user, and from the folder, that Dawat runs with.`,
  );
}
