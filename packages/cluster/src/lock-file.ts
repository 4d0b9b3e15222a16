import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from './home.ts';

/** PostgreSQL's `postmaster.pid`, which gains lines as the server starts and outlives a crash. */
interface LockFile {
  pid?: string;
  dataDir?: string;
  port?: string;
  sharedMemory?: string;
  status?: string;
}

const pathOf = (home: Home): string => join(home.data, 'postmaster.pid');

export function readLockFile(home: Home): LockFile | undefined {
  try {
    const lines = readFileSync(pathOf(home), 'utf8').split('\n');
    const [pid, dataDir, , port, , , sharedMemory, status] = lines.map((line) => line.trim());
    return { pid, dataDir, port, sharedMemory, status };
  } catch {
    return undefined;
  }
}

/**
 * Gives the environment in which PostgreSQL overlooks a dead server's process id, which any program
 * may have by now. It still refuses to start while that server's shared memory is in use, and that
 * protects one that was started by hand. A file too short to name the memory is simply removed.
 */
export function disarmLockFile(home: Home): NodeJS.ProcessEnv {
  const lock = readLockFile(home);
  if (lock?.sharedMemory) return { PG_GRANDPARENT_PID: lock.pid };
  if (lock) rmSync(pathOf(home), { force: true });
  return {};
}
