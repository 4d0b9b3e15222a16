import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createWriteStream, existsSync } from 'node:fs';
import { open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { findPgDump } from '@dawat/cluster';
import type { Database } from '../database.ts';
import { CommandError } from '../error.ts';
import { withLibpq } from '../hosted/libpq.ts';
import { describeServer } from './queries.ts';

export const DRAFT_SUFFIX = '.partial';

const DUMP_FLAGS = [
  '--schema=public',
  '--encoding=UTF8',
  '--no-owner',
  '--no-privileges',
  '--no-comments',
  '--no-tablespaces',
  '--no-password',
];

/** The backup takes the name `file` only once it is whole and on the disk. */
export async function writeBackup(database: Database, file: string): Promise<void> {
  const dumpTo = await prepareDump(database);
  const target = existsSync(file) ? await realpath(file) : file;
  if (existsSync(target) && !(await stat(target)).isFile()) {
    throw new CommandError(
      `${file} is not a file. Name the file to write, such as wedding.sql.gz.`,
    );
  }
  const draft = `${target}.${randomUUID().slice(0, 8)}${DRAFT_SUFFIX}`;
  try {
    await dumpTo(() => createWriteStream(draft, { flags: 'wx', mode: 0o600 }));
    await flushToDisk(draft);
    await rename(draft, target);
    await flushToDisk(dirname(target));
  } catch (cause) {
    if (existsSync(draft)) await rm(draft);
    throw new CommandError(`The backup to ${file} failed: ${(cause as Error).message}`, { cause });
  }
}

/** Finds `pg_dump`, and gives what writes the gzipped SQL of one moment. */
export async function prepareDump({
  db,
  url,
}: Database): Promise<(open: () => Writable) => Promise<void>> {
  const { major, schema } = await describeServer(db);
  if (schema !== 'public') {
    throw new CommandError(`DATABASE_URL: a backup covers the schema "public", not "${schema}".`);
  }
  const program = findPgDump(major);
  return (open) => withLibpq(url, (address, env) => dump(program, address, env, open()));
}

async function dump(
  program: string,
  address: string,
  env: NodeJS.ProcessEnv,
  output: Writable,
): Promise<void> {
  const child = spawn(program, [...DUMP_FLAGS, `--dbname=${address}`], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  // It fails before gzip writes its ending, so that half a dump never makes a valid file.
  async function* script(): AsyncGenerator<Buffer> {
    yield* child.stdout;
    const [[status], complaint] = await ended;
    if (status !== 0) throw new Error(complaint.trim() || 'pg_dump was stopped.');
  }
  const gzip = createGzip({ level: constants.Z_BEST_SPEED });
  await Promise.all([ended, pipeline(script, gzip, output)]).finally(() => child.kill());
}

async function flushToDisk(path: string): Promise<void> {
  const handle = await open(path);
  await handle.sync().finally(() => handle.close());
}
