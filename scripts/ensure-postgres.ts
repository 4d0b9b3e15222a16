// Makes sure that a checkout has PostgreSQL's programs, installing them if need be.
import { spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline/promises';
import { findPostgres, installWithMicromamba, systemInstallCommand } from '@dawat/cluster';

if (!findPostgres() && !installWithMicromamba()) {
  const command = systemInstallCommand();
  if (await isAllowed(command)) spawnSync('sh', ['-c', command], { stdio: 'inherit' });
  if (!findPostgres()) {
    console.error(`PostgreSQL 15 or later is needed. Install it with: ${command}`);
    process.exitCode = 1;
  }
}

async function isAllowed(command: string): Promise<boolean> {
  if (!process.stdin.isTTY) return true;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const answer = await terminal.question(`PostgreSQL was not found. Run "${command}"? [Y/n] `);
  terminal.close();
  return !/^n/i.test(answer);
}
