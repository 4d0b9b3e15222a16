import { chmodSync, existsSync, mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@dawat/db';
import { expect, onTestFinished } from 'vitest';

export const PATIENCE = { timeout: 30_000 };
export const isRunning = (dataDir) => existsSync(join(dataDir, 'postgres/data/postmaster.pid'));

export function newDataDir(mode) {
  const dataDir = mkdtempSync(join(tmpdir(), 'dawat-data-'));
  chmodSync(dataDir, mode);
  onTestFinished(async () => {
    await expect.poll(() => isRunning(dataDir), PATIENCE).toBe(false);
    for (const dir of [realpathSync(join(dataDir, 'postgres')), dataDir])
      rmSync(dir, { recursive: true });
  });
  return dataDir;
}

/** A connection that does not join the cluster, and so neither starts it nor keeps it running. */
export function connectToCluster(dataDir) {
  const read = (name) => readFileSync(join(dataDir, 'postgres', name), 'utf8');
  const port = read('data/postmaster.pid').split('\n')[3];
  const db = connect(`postgres://dawat:${read('password')}@127.0.0.1:${port}/postgres`);
  onTestFinished(() => db.destroy());
  return db;
}
