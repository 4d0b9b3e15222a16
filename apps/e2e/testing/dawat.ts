import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@dawat/cluster';
import { createDatabase } from '@dawat/testing';
import { onTestFinished } from 'vitest';

export const OWNER = { email: 'owner@example.com', password: 'a long enough password' };
export const OWNER_ENV = { ADMIN_EMAIL: OWNER.email, ADMIN_PASSWORD: OWNER.password };

const BUNDLE = join(import.meta.dirname, '../../../dist/dawat.js');

/** Where a hosted database's processes keep their files, which must not be the checkout's `.data`. */
export function dataDirFor({ DATABASE_URL }) {
  return join(tmpdir(), `dawat-hosted-${createHash('sha1').update(DATABASE_URL).digest('hex')}`);
}

/** Runs the built command with only these settings. It is killed when the test finishes. */
export function spawnDawat(args, env) {
  const DATA_DIR = env?.DATABASE_URL && dataDirFor(env);
  if (DATA_DIR) onTestFinished(() => rmSync(DATA_DIR, { recursive: true, force: true }));
  const child = spawn(process.execPath, [BUNDLE, ...args], {
    cwd: tmpdir(),
    env: {
      PATH: process.env.PATH,
      PG_BIN_DIR: process.env.PG_BIN_DIR,
      TZ: 'UTC',
      AWS_EC2_METADATA_DISABLED: 'true',
      DATA_DIR,
      ...env,
    },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => {
      output += text;
      child.emit('output');
    });
  }
  const exited = once(child, 'close').then(([code]) => code);
  const kill = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => kill());

  /** The match, once the process has printed it. */
  async function printed(pattern) {
    const died = exited.then(() => 'died');
    while (!pattern.test(output)) {
      if ((await Promise.race([once(child, 'output'), died])) === 'died' && !pattern.test(output)) {
        throw new Error(`dawat ${args.join(' ')} ended without printing ${pattern}:\n${output}`);
      }
    }
    return pattern.exec(output);
  }
  return { child, exited, kill, printed, output: () => output };
}

/** `dawat start` (or `api`) on a new database and a free port, with an owner unless `env` unsets it. */
export async function startDawat(env = {}, command = 'start') {
  const database = env.DATA_DIR || env.DATABASE_URL ? {} : await createDatabase();
  const PORT = String(await freePort());
  const settings = { PORT, DATABASE_URL: database.url, ...OWNER_ENV, ...env };
  const server = spawnDawat([command], settings);
  await server.printed(/Dawat is running/);
  return { ...server, settings, db: database.db, url: `http://127.0.0.1:${settings.PORT}` };
}

/** A worker with the same settings as a server. */
export async function startWorker(settings) {
  const worker = spawnDawat(['worker'], settings);
  await worker.printed(/worker is running/);
  return worker;
}

/** Runs a command to its end. */
export async function runDawat(env, ...args) {
  const command = spawnDawat(args, env);
  return { code: await command.exited, output: command.output() };
}
