import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Cluster, joinCluster } from './cluster.ts';
import { isServerAlive } from './server.ts';

export interface ThrowawayCluster extends Cluster {
  discard(): Promise<void>;
}

/** A new cluster in a temporary folder, for tests and demonstrations. */
export async function startThrowawayCluster(
  settings: Record<string, string> = {},
): Promise<ThrowawayCluster> {
  const dataDir = mkdtempSync(join(tmpdir(), 'dawat-'));
  chmodSync(dataDir, 0o711);
  const cluster = await joinCluster(dataDir, settings);
  return {
    ...cluster,
    async discard() {
      cluster.leave();
      while (isServerAlive(cluster.home)) await sleep(20);
      for (const dir of [dirname(cluster.home.data), dataDir]) {
        rmSync(dir, { recursive: true, force: true });
      }
    },
  };
}
