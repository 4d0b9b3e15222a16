import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function newBackupFile() {
  const dir = mkdtempSync(join(tmpdir(), 'dawat-backup-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  return join(dir, 'wedding.sql.gz');
}
