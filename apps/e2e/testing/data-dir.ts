import { chmodSync, existsSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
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
