import { statfs } from 'node:fs/promises';
import { type Db, isOutOfRoom, tryWriting } from '@dawat/db';
import type { Check } from './verdict.ts';
import { failure, ok, type Verdict, warning, within } from './verdict.ts';

const MB = 2 ** 20;
const GB = 2 ** 30;
/** PostgreSQL stops when it cannot make its next log file, which is this large. */
const FULL_BYTES = 16 * MB;
/** Room is low under this, or under a quarter of a disk so small that a quarter is less. */
const LOW_BYTES = GB;

interface Room {
  freeBytes: number;
  totalBytes: number;
}

/** `folder` is on the database's disk, where this machine can see it. */
export async function checkDisk(
  db: Db | Error,
  folder: string | undefined,
  timeoutMs: number,
): Promise<Check[]> {
  const [canWrite, room] = await Promise.all([
    db instanceof Error ? undefined : within(timeoutMs, canSave(db), undefined),
    folder ? within(timeoutMs, measure(folder), undefined) : undefined,
  ]);
  const verdict = judge(canWrite, room);
  return verdict ? [{ name: 'Disk', ...verdict }] : [];
}

function judge(canWrite: boolean | undefined, room: Room | undefined): Verdict | undefined {
  if (canWrite === false || (room && room.freeBytes < FULL_BYTES)) {
    return failure(
      "The database's disk is full, or read-only, so guests' answers are being refused or soon will be.",
      'Free some space on the server, or enlarge its disk. Dawat then carries on by itself.',
    );
  }
  if (!room) {
    return canWrite
      ? ok(
          "The database can save. Dawat cannot see how much room is left: turn on your provider's alert.",
        )
      : undefined;
  }
  const left = `${formatSize(room.freeBytes)} is left on the database's disk.`;
  if (room.freeBytes >= Math.min(LOW_BYTES, room.totalBytes / 4)) return ok(left);
  return warning(
    `Only ${left} Once it is full, guests cannot answer.`,
    'Free some space on the server, or enlarge its disk.',
  );
}

function canSave(db: Db): Promise<boolean> {
  return tryWriting(db).then(
    () => true,
    (error: Error) => (isOutOfRoom(error) ? false : Promise.reject(error)),
  );
}

async function measure(folder: string): Promise<Room> {
  const { bavail, blocks, bsize } = await statfs(folder);
  return { freeBytes: bavail * bsize, totalBytes: blocks * bsize };
}

function formatSize(bytes: number): string {
  return bytes < GB ? `${Math.floor(bytes / MB)} MB` : `${Math.floor(bytes / GB)} GB`;
}
