import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ClusterError } from './error.ts';
import { DATABASE_USER, type Home, openHome, storedMajor } from './home.ts';
import {
  findPostgres,
  installWithMicromamba,
  type Postgres,
  systemInstallCommand,
} from './programs.ts';
import { asServerUser } from './server-user.ts';

const START_TIMEOUT_MS = 60_000;

// Reading the FIFO ends when its last holder closes it or dies, even by kill -9.
const STOP_AFTER_LAST_HOLDER = 'exec 3<&0; (read _ <&3; kill -INT $$) >/dev/null 2>&1 & exec "$@"';

const SERVER_SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  jit: 'off',
  // A failed statement and its details would put guests' data in the server's log.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
  log_checkpoints: 'off',
};

export interface Cluster {
  url: string;
  /** Where this server's own `pg_dump` and other programs are. */
  binDir: string;
  home: Home;
  /** The server stops once every process has left it. */
  leave(): void;
}

/** Joins the cluster in `dataDir`, creating and starting it if no other process has. */
export async function joinCluster(
  dataDir: string,
  settings: Record<string, string> = {},
): Promise<Cluster> {
  const postgres = requirePostgres(dataDir);
  const home = openHome(resolve(dataDir), postgres);
  const hold = openSync(home.holders, 'r+');
  try {
    const url = await reachServer(home, postgres, settings);
    return { url, binDir: postgres.binDir, home, leave: () => closeSync(hold) };
  } catch (error) {
    closeSync(hold);
    throw error;
  }
}

function requirePostgres(dataDir: string): Postgres {
  const major = storedMajor(dataDir);
  const postgres = findPostgres(major) ?? installWithMicromamba(major);
  if (postgres) return postgres;
  throw new ClusterError(
    major
      ? `The data in ${dataDir} needs PostgreSQL ${major}. Install that version, or set PG_BIN_DIR to its programs.`
      : `PostgreSQL 15 or later was not found. Set DATABASE_URL, or install it: ${systemInstallCommand()}`,
  );
}

async function reachServer(
  home: Home,
  postgres: Postgres,
  settings: Record<string, string>,
): Promise<string> {
  const password = readFileSync(home.password, 'utf8');
  const deadline = Date.now() + START_TIMEOUT_MS;
  let server: ChildProcess | undefined;
  while (Date.now() < deadline) {
    const port = portOfReadyServer(home);
    const url = `postgres://${DATABASE_USER}:${password}@127.0.0.1:${port}/postgres`;
    if (port && (await answers(url))) return url;

    const hasExited = server && (server.exitCode ?? server.signalCode) !== null;
    // Anything else is fatal; these pass, as another server finishes starting or stopping.
    if (hasExited && !/lock file|already in use|still in use/.test(lastLogLines(home))) break;
    if (!server || hasExited) {
      server = spawnServer(home, postgres, { port: String(await freePort()), ...settings });
    }
    await sleep(25);
  }
  throw new ClusterError(`PostgreSQL did not start. ${home.log} ends with:\n${lastLogLines(home)}`);
}

function spawnServer(
  home: Home,
  postgres: Postgres,
  settings: Record<string, string>,
): ChildProcess {
  const flags = Object.entries({ ...SERVER_SETTINGS, ...settings }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const command = [join(postgres.binDir, 'postgres'), '-D', home.data, ...flags];
  const holders = openSync(home.holders, 'r');
  const log = openSync(home.log, 'a', 0o600);
  // Detached, so that Ctrl-C reaches the app alone and it can finish its work first.
  const server = spawn('sh', ['-c', STOP_AFTER_LAST_HOLDER, 'sh', ...command], {
    ...asServerUser(),
    detached: true,
    stdio: [holders, log, log],
  });
  closeSync(holders);
  closeSync(log);
  server.unref();
  return server;
}

function portOfReadyServer(home: Home): string | undefined {
  try {
    const lines = readFileSync(join(home.data, 'postmaster.pid'), 'utf8').split('\n');
    return lines[7]?.trim() === 'ready' ? lines[3] : undefined;
  } catch {
    return undefined;
  }
}

async function answers(url: string): Promise<boolean> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: 2_000 });
  try {
    await client.connect();
    await client.end();
    return true;
  } catch {
    return false;
  }
}

function lastLogLines(home: Home): string {
  return readFileSync(home.log, 'utf8').trimEnd().split('\n').slice(-4).join('\n');
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}
