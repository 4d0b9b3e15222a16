import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ClusterError } from './error.ts';
import { usualPlaces } from './programs.ts';

export class NoPgDumpError extends ClusterError {
  constructor(readonly major: number) {
    super(
      `A backup needs pg_dump ${major} or later. Install PostgreSQL's client programs, or set PG_BIN_DIR to them.`,
    );
  }
}

/** The `pg_dump` of a server's own version, or else a later one. It needs no server beside it. */
export function findPgDump(serverMajor: number): string {
  const chosen = process.env.PG_BIN_DIR;
  let later: string | undefined;
  for (const dir of chosen ? [chosen] : usualPlaces()) {
    const program = join(dir, 'pg_dump');
    const { stdout } = spawnSync(program, ['-V'], { encoding: 'utf8' });
    const major = Number(/\(PostgreSQL\) (\d+)/.exec(stdout ?? '')?.[1]);
    if (major === serverMajor) return program;
    if (major > serverMajor) later ??= program;
  }
  if (later) return later;
  throw new NoPgDumpError(serverMajor);
}
