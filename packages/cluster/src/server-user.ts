import { execFileSync, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { chownSync } from 'node:fs';

/** Where root keeps what the server's user could not reach under root's own folders. */
export const SHARED_STATE_DIR = '/var/lib/dawat';

export const isRoot = process.getuid?.() === 0;

interface ServerProcessOptions {
  cwd: string;
  env: NodeJS.ProcessEnv;
  uid?: number;
  gid?: number;
}

let options: ServerProcessOptions | undefined;

/** PostgreSQL refuses to run as root, so root runs it as `nobody`. */
export function asServerUser(): ServerProcessOptions {
  const nobody = (flag: string): number => Number(execFileSync('id', [flag, 'nobody']));
  options ??= {
    cwd: '/',
    // With any threshold set, glibc gives back the large blocks of a query that has ended.
    env: { PATH: process.env.PATH, LC_ALL: 'C', MALLOC_TRIM_THRESHOLD_: '1000000' },
    ...(isRoot && { uid: nobody('-u'), gid: nobody('-g') }),
  };
  return options;
}

export function runAsServerUser(program: string, args: string[]): SpawnSyncReturns<string> {
  return spawnSync(program, args, { ...asServerUser(), encoding: 'utf8' });
}

export function giveToServerUser(path: string): void {
  const { uid, gid } = asServerUser();
  if (uid !== undefined && gid !== undefined) chownSync(path, uid, gid);
}
