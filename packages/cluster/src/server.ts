import { type ChildProcess, spawn } from 'node:child_process';
import { closeSync, constants, openSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from './home.ts';
import { disarmLockFile } from './lock-file.ts';
import { asServerUser } from './server-user.ts';

const { O_NONBLOCK, O_RDONLY, O_WRONLY } = constants;

// Reading the holders' FIFO ends when its last holder closes it or dies, even by kill -9. The reader
// holds no pulse, and ends with the server.
const STOP_AFTER_LAST_HOLDER =
  'exec 4<&0; (read _ <&4; kill -INT 0) 3<&- >/dev/null 2>&1 & "$@"; kill $!';

const SERVER_SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  jit: 'off',
  // For a server of 512 MB. What does not fit here is read from the system's cache.
  shared_buffers: '16MB',
  maintenance_work_mem: '16MB',
  max_parallel_workers_per_gather: '0',
  // A failed statement and its details would put guests' data in the server's log.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
  log_checkpoints: 'off',
};

export interface Server {
  home: Home;
  binDir: string;
  settings: Record<string, string>;
}

/** Whether any process of a server that Dawat started remains, even in another container. */
export function isServerAlive(home: Home): boolean {
  try {
    closeSync(openSync(home.pulse, O_WRONLY | O_NONBLOCK));
    return true;
  } catch (error) {
    const hasNoReader = (error as NodeJS.ErrnoException).code === 'ENXIO';
    if (hasNoReader) return false;
    throw error;
  }
}

/** Starts the server, unless it is alive. The caller must be one of the holders. */
export function startServer(
  { home, binDir, settings }: Server,
  port: number,
): ChildProcess | undefined {
  const flags = Object.entries({ ...SERVER_SETTINGS, port, ...settings }).map(
    ([name, value]) => `--${name}=${value}`,
  );
  const command = [join(binDir, 'postgres'), '-D', home.data, ...flags];
  const user = asServerUser();
  if (isServerAlive(home)) return undefined;

  const pulse = openSync(home.pulse, O_RDONLY | O_NONBLOCK);
  const opened = [pulse];
  const open = (path: string, flag: string): number => {
    const descriptor = openSync(path, flag, 0o600);
    opened.push(descriptor);
    return descriptor;
  };
  try {
    const log = open(home.log, 'a');
    // Detached, so that Ctrl-C reaches the app alone and it can finish its work first.
    const child = spawn('sh', ['-c', STOP_AFTER_LAST_HOLDER, 'sh', ...command], {
      ...user,
      env: { ...user.env, ...disarmLockFile(home) },
      detached: true,
      stdio: [open(home.holders, 'r'), log, log, pulse],
    });
    // A failure to spawn also sets its exit code, which is what callers read.
    child.on('error', () => {}).unref();
    return child;
  } finally {
    for (const descriptor of opened) closeSync(descriptor);
  }
}
