import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import type { Database } from '../database.ts';
import { hasWedding, inTurn, recordBackup } from './queries.ts';
import { DRAFT_SUFFIX, writeBackup } from './write-backup.ts';

const KEPT = 7;
const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 600_000;
/** How far the clock of a disk, such as a network's, may be ahead of ours. */
const SKEW_MS = 60_000;
const OWN_FILE = /^\d{8}T\d{9}Z-(daily|before-\w+)\.sql\.gz$/;

type Occasion = 'daily' | 'before-migration' | 'before-restore';

/** Backs the private cluster up whenever its newest backup is a day old. Gives its own stop. */
export function startDailyBackups(database: Database, log: Logger): () => Promise<void> {
  const look = (): Promise<void> =>
    backUpIfDue(database).catch((err: unknown) => log.error({ err }, 'the daily backup failed'));
  let latest = look();
  const timer = setInterval(() => {
    latest = latest.then(look);
  }, LOOK_EVERY_MS);
  return () => {
    clearInterval(timer);
    return latest;
  };
}

async function backUpIfDue(database: Database): Promise<void> {
  const { db, backupsDir } = database;
  if (!backupsDir) return;
  await inTurn(db, async () => {
    const [newest] = await listBackups(backupsDir);
    if (newest && newest.ageMs < DAY_MS) return;
    if (await backUpPrivateCluster(database, 'daily')) await keepBackup(database);
  });
}

/** Gives the file, or nothing if the database is not ours to back up or has no wedding yet. */
export async function backUpPrivateCluster(
  database: Database,
  occasion: Occasion,
): Promise<string | undefined> {
  const { db, backupsDir } = database;
  if (!backupsDir || !(await hasWedding(db))) return undefined;
  await mkdir(backupsDir, { recursive: true, mode: 0o700 });
  const moment = new Date().toISOString().replace(/[-:.]/g, '');
  const file = join(backupsDir, `${moment}-${occasion}.sql.gz`);
  await writeBackup(database, file);
  return file;
}

/** Records the newest backup, and removes the oldest along with any that a crash left unfinished. */
export async function keepBackup({ db, backupsDir }: Database): Promise<void> {
  if (!backupsDir) return;
  await recordBackup(db, 'automatic');
  const drafts = (await readdir(backupsDir)).filter(
    (name) => name.endsWith(DRAFT_SUFFIX) && OWN_FILE.test(name.replace(/(?<=\.gz).*/, '')),
  );
  for (const name of drafts) await rm(join(backupsDir, name));
  for (const { file, ageMs } of (await listBackups(backupsDir)).slice(KEPT)) {
    // Or a long rollback, with a backup at each step, would remove the one from before it.
    if (ageMs >= DAY_MS) await rm(file);
  }
}

/**
 * Newest first. A file that a person put in the folder is not ours to remove. One dated in the
 * future is neither counted nor removed, since nothing says which of the two clocks was wrong.
 */
async function listBackups(dir: string): Promise<{ file: string; ageMs: number }[]> {
  await mkdir(dir, { recursive: true, mode: 0o700 });
  const names = (await readdir(dir)).filter((name) => OWN_FILE.test(name));
  const backups = names
    .sort()
    .reverse()
    .map(async (name) => {
      const file = join(dir, name);
      const { mtimeMs } = await stat(file);
      return { file, ageMs: Date.now() - mtimeMs };
    });
  return (await Promise.all(backups)).filter(({ ageMs }) => ageMs > -SKEW_MS);
}
