import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmdirSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

const MB = 2 ** 20;

/** A real file system of its own, to fill. The test is skipped where none can be mounted. */
export function mountSmallDisk(skip, megabytes = 200) {
  const dir = mkdtempSync(join(tmpdir(), 'dawat-disk-'));
  const options = `size=${megabytes}m,mode=755`;
  if (spawnSync('mount', ['-t', 'tmpfs', '-o', options, 'dawat', dir]).status !== 0) {
    rmdirSync(dir);
    skip('a tmpfs can be mounted only by root, on Linux');
  }
  onTestFinished(() => {
    // Lazily, since the server may still be stopping.
    execFileSync('umount', ['--lazy', dir]);
    rmdirSync(dir);
  });

  const ballast = join(dir, 'ballast');
  return {
    dir,
    fill({ leaveMegabytes = 0 } = {}) {
      const { bavail, bsize } = statfsSync(dir);
      const bytes = Buffer.alloc(leaveMegabytes ? bavail * bsize - leaveMegabytes * MB : MB);
      try {
        do writeFileSync(ballast, bytes, { flag: 'a' });
        while (!leaveMegabytes);
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    free: () => rmSync(ballast),
  };
}
