import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sql } from 'kysely';
import { BUNDLE } from '../support/throwaway-dawat.ts';
import { millisecondsOf } from './figures.ts';
import type { Populated } from './populate.ts';
import type { Work } from './works.ts';

function dawat(DATABASE_URL: string, ...args: string[]): Promise<number> {
  const options = { cwd: tmpdir(), env: { PATH: process.env.PATH, DATABASE_URL } };
  return millisecondsOf(() => promisify(execFile)(BUNDLE, args, options));
}

function backupFileOf({ pid }: Populated): string {
  return join(tmpdir(), `dawat-bench-${pid}`);
}

export const COMMANDS: Work[] = [
  {
    name: 'Start, until signed in',
    aimMs: 3_000,
    async time({ stage }) {
      const startedAt = performance.now();
      const { stop } = await stage.startDawat();
      const ms = performance.now() - startedAt;
      await stop();
      return ms;
    },
  },
  {
    name: 'Backup',
    aimMs: 3_000,
    isOnAllRows: true,
    time(on) {
      on.stage.cleanUp(() => rmSync(backupFileOf(on), { force: true }));
      return dawat(on.stage.databaseUrl, 'backup', backupFileOf(on));
    },
  },
  {
    name: 'Restore',
    aimMs: 3_000,
    isOnAllRows: true,
    async time(on) {
      const name = randomUUID();
      await sql`create database ${sql.id(name)}`.execute(on.stage.db);
      return dawat(new URL(name, on.stage.databaseUrl).href, 'restore', backupFileOf(on));
    },
  },
];
