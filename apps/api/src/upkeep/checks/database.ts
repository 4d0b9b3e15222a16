import { assertSchemaIsKnown, type Db, NewerSchemaError, pendingMigrations } from '@dawat/db';
import { type Clock, PAUSE_REASONS } from '@dawat/domain';
import { findPause } from '../../messages/sender/standing.ts';
import { getBackupStanding } from '../backups/standing.ts';
import type { Check } from './verdict.ts';
import { failure, ok, type Verdict, warning, within } from './verdict.ts';

const HOUR_MS = 60 * 60 * 1000;
/** A daily backup has been missed. */
const STALE_BACKUP_HOURS = 48;

/** The database, and what is read from it once it is known to be sound. */
export async function checkDatabase(
  db: Db | Error,
  clock: Clock,
  timeoutMs: number,
  command: string,
): Promise<Check[]> {
  if (db instanceof Error) return [outOfReach(db.message)];
  return within(timeoutMs, examine(db, clock, command), [
    outOfReach('The database did not answer.'),
  ]);
}

function outOfReach(finding: string): Check {
  const remedy = 'Check that the database is running, and that its disk has room.';
  return { name: 'Database', ...failure(finding, remedy) };
}

async function examine(db: Db, clock: Clock, command: string): Promise<Check[]> {
  const database = { name: 'Database', ...(await judgeSchema(db, command)) };
  if (database.status !== 'ok') return [database];
  return [
    database,
    { name: 'Backup', ...(await judgeBackup(db, clock)) },
    { name: 'Sending', ...(await judgePause(db, clock)) },
  ];
}

async function judgeSchema(db: Db, command: string): Promise<Verdict> {
  const pending = await pendingMigrations(db);
  if (pending.length > 0) {
    return failure(
      `It answers, but its schema is behind this version (migrations to run: ${pending.length}).`,
      `Run "${command} migrate", or start Dawat, which migrates first.`,
    );
  }
  try {
    await assertSchemaIsKnown(db);
    return ok('It answers, and its schema is up to date.');
  } catch (error) {
    if (!(error instanceof NewerSchemaError)) throw error;
    return failure('Its schema is newer than this version.', error.message);
  }
}

async function judgeBackup(db: Db, clock: Clock): Promise<Verdict> {
  const remedy = 'Download a backup on the Go live page, and keep the file away from the server.';
  const standing = await getBackupStanding({ db, clock });
  if (standing.failure) return warning('The last automatic backup failed.', standing.failure);
  if (!standing.last_at) return warning('No backup has been taken.', remedy);
  const hours = Math.floor((clock.now().getTime() - Date.parse(standing.last_at)) / HOUR_MS);
  if (hours >= STALE_BACKUP_HOURS) {
    return warning(`The last backup is ${Math.floor(hours / 24)} days old.`, remedy);
  }
  if (standing.is_download_due) return warning('No backup has left the server for a week.', remedy);
  return ok(`The last backup is ${hours < 2 ? 'under 2' : hours} hours old.`);
}

async function judgePause(db: Db, clock: Clock): Promise<Verdict> {
  const pause = await findPause({ db, clock });
  if (!pause) return ok('Sending is not paused.');
  // A used-up quota mends itself.
  const verdict = pause.reason === 'quota' ? warning : failure;
  return verdict('Sending is paused, and mail waits.', PAUSE_REASONS[pause.reason]);
}
