import type { ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, statfsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ClusterError } from './error.ts';
import { freePort } from './free-port.ts';
import { DATABASE_USER, type Home } from './home.ts';
import { readLockFile } from './lock-file.ts';
import { isServerAlive, type Server, startServer } from './server.ts';

const START_TIMEOUT_MS = 60_000;
/** One file of the write-ahead log, which a start after a crash may have to make. */
const ROOM_TO_START_BYTES = 16 * 2 ** 20;
/** These pass, as another server finishes starting or stopping. Anything else is fatal. */
const PASSING_FAULTS = /lock file .* already exists|already in use|still in use/;

/** The address of the server once it answers, having started it if need be. */
export async function reachServer(server: Server, signal: AbortSignal): Promise<string> {
  const { home } = server;
  const deadline = performance.now() + START_TIMEOUT_MS;
  let child: ChildProcess | undefined;
  while (performance.now() < deadline) {
    const url = urlOfReadyServer(home);
    if (url && (await answers(url))) return url;

    const hasExited = child && (child.exitCode ?? child.signalCode) !== null;
    if (hasExited && !mayYetStart(home)) break;
    if (!child || hasExited) {
      const port = await freePort();
      signal.throwIfAborted();
      child = startServer(server, port);
    }
    await sleep(hasExited ? 250 : 25, undefined, { signal });
  }
  throw new ClusterError(
    isDiskFull(home)
      ? `PostgreSQL cannot start: the disk that holds ${home.data} is full. Free some space on it, and delete nothing in that folder.`
      : `PostgreSQL did not start. ${home.log} ends with:\n${lastLogLines(home)}`,
  );
}

function mayYetStart(home: Home): boolean {
  return isServerAlive(home) || (!isDiskFull(home) && PASSING_FAULTS.test(lastLogLines(home)));
}

/** What the lock file says, which a crash leaves as it was. In a copy, it is the original's. */
export function urlOfReadyServer(home: Home): string | undefined {
  const lock = readLockFile(home);
  if (lock?.status !== 'ready' || lock.dataDir !== home.data) return undefined;
  const password = readFileSync(home.password, 'utf8');
  return `postgres://${DATABASE_USER}:${password}@127.0.0.1:${lock.port}/postgres`;
}

async function answers(url: string): Promise<boolean> {
  try {
    const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 2_000 });
    await client.on('error', () => {}).connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

// The server cannot be relied on to say so, since its log is on the same disk.
function isDiskFull(home: Home): boolean {
  const { bavail, bsize } = statfsSync(home.data);
  return bavail * bsize < ROOM_TO_START_BYTES;
}

function lastLogLines({ log }: Home): string {
  return existsSync(log)
    ? readFileSync(log, 'utf8').trimEnd().split('\n').slice(-4).join('\n')
    : '';
}
