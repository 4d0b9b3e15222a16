import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { isOutage } from '@dawat/db';
import type { Logger } from 'pino';
import type { Database } from '../database.ts';
import { explainFailure } from './explain-failure.ts';
import { hasWedding, inTurn, recordBackup, recordFailure, wasBackedUpToday } from './queries.ts';
import { DRAFT_SUFFIX, writeBackup } from './write-backup.ts';

const KEPT = 7;
const DAY_MS = 86_400_000;
const LOOK_EVERY_MS = 600_000;
/** How far the clock of a disk, such as a network's, may be ahead of ours. */
const SKEW_MS = 60_000;
const OWN_FILE = /^\d{8}T\d{9}Z-(daily|upload|before-\w+)\.sql\.gz$/;

type Occasion = 'daily' | 'upload' | 'before-migration' | 'before-restore';

/** Backs up whenever the newest automatic backup is a day old. Gives its own stop. */
export function startDailyBackups(database: Database, log: Logger): () => Promise<void> {
  const look = (): Promise<void> =>
    backUpIfDue(database).catch((err: unknown) => {
      log.error({ err }, 'the daily backup failed');
      return reportFailure(database, err);
    });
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
  await inTurn(db, async () => {
    if (await wasBackedUpToday(db)) return;
    // A database that is out of room records nothing, and must not be backed up at every look.
    const [newest] = await listBackups(backupsDir);
    if (newest && newest.ageMs < DAY_MS) return;
    if (await backUp(database, 'daily')) await keepBackup(database);
  });
}

/** Tells the owner, unless the database is what failed. That has warnings of its own. */
export async function reportFailure({ db }: Database, error: unknown): Promise<void> {
  if (!isOutage(error as Error)) await recordFailure(db, explainFailure(error)).catch(() => {});
}

/** Gives the file, or nothing if there is no wedding yet. */
export async function backUp(database: Database, occasion: Occasion): Promise<string | undefined> {
  if (!(await hasWedding(database.db))) return undefined;
  const file = await newFile(database, occasion);
  await writeBackup(database, file);
  return file;
}

export async function newFile({ backupsDir }: Database, occasion: Occasion): Promise<string> {
  await mkdir(backupsDir, { recursive: true, mode: 0o700 });
  const moment = new Date().toISOString().replace(/[-:.]/g, '');
  return join(backupsDir, `${moment}-${occasion}.sql.gz`);
}

/** Records the newest backup, and removes the oldest along with any that a crash left unfinished. */
export async function keepBackup({ db, backupsDir }: Database): Promise<void> {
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
