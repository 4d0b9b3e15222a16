import { randomBytes } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { ClusterError } from './error.ts';
import type { Postgres } from './programs.ts';
import { giveToServerUser, isRoot, runAsServerUser, SHARED_STATE_DIR } from './server-user.ts';

export const DATABASE_USER = 'dawat';

/** The files of one cluster, in a folder that only the server's user may enter. */
export interface Home {
  data: string;
  password: string;
  /** A FIFO that every process using the cluster holds open. */
  holders: string;
  /** A FIFO that every process of the server holds open. Unlike a process id, it cannot go stale. */
  pulse: string;
  log: string;
}

function filesIn(dir: string): Home {
  return {
    data: join(dir, 'data'),
    password: join(dir, 'password'),
    holders: join(dir, 'holders'),
    pulse: join(dir, 'pulse'),
    log: join(dir, 'server.log'),
  };
}

/** The cluster's folder, or a link to it. */
export function clusterDirIn(dataDir: string): string {
  return join(dataDir, 'postgres');
}

/** The major version that made the cluster in `dataDir`, if there is one. */
export function storedMajor(dataDir: string): number | undefined {
  const file = join(filesIn(clusterDirIn(dataDir)).data, 'PG_VERSION');
  return existsSync(file) ? Number(readFileSync(file, 'utf8')) : undefined;
}

export function openHome(dataDir: string, postgres: Postgres): Home {
  const dir = clusterDirIn(dataDir);
  if (!existsSync(dir)) createHome(dataDir, dir, postgres);
  const home = filesIn(realpathSync(dir));
  // Here, since a copy of the folder may have lost them, or made plain files of them.
  for (const fifo of [home.holders, home.pulse]) ensureFifo(fifo);
  return home;
}

function ensureFifo(path: string): void {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) rmSync(path, { force: true });
  try {
    if (!existsSync(path)) run('mkfifo', ['-m', '600', path]);
  } catch (error) {
    const anotherProcessWon = existsSync(path);
    if (!anotherProcessWon) throw error;
  }
}

/** Builds the cluster aside and moves it in whole, so a crash or a second process finds no half. */
function createHome(dataDir: string, dir: string, postgres: Postgres): void {
  mkdirSync(dataDir, { recursive: true });
  const isReachable = !isRoot || runAsServerUser('test', ['-x', dataDir]).status === 0;
  const parent = isReachable ? dataDir : SHARED_STATE_DIR;
  mkdirSync(parent, { recursive: true });
  const draft = mkdtempSync(join(parent, 'postgres-'));
  try {
    initialise(draft, postgres);
    if (isReachable) {
      renameSync(draft, dir);
      return;
    }
    symlinkSync(draft, dir);
    console.error(
      `PostgreSQL runs as "nobody", who cannot enter ${dataDir}: its data is in ${draft}`,
    );
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    const anotherProcessWon = existsSync(dir);
    if (!anotherProcessWon) throw error;
  }
}

function initialise(dir: string, postgres: Postgres): void {
  const home = filesIn(dir);
  writeFileSync(home.password, randomBytes(24).toString('hex'), { mode: 0o600 });
  giveToServerUser(home.password);
  giveToServerUser(dir);
  run(join(postgres.binDir, 'initdb'), [
    `--pgdata=${home.data}`,
    `--username=${DATABASE_USER}`,
    `--pwfile=${home.password}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    '--locale=C',
    // Under ctype C, no letter outside ASCII has a case or counts as a letter.
    `--lc-ctype=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
  ]);
}

function run(program: string, args: string[]): void {
  const { status, stderr, error } = runAsServerUser(program, args);
  if (status !== 0) throw new ClusterError(`${program} failed: ${error?.message ?? stderr}`);
}
