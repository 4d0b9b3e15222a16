import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { joinCluster, startThrowawayCluster } from '@dawat/cluster';
import { connect } from '@dawat/db';
import { lastingPort } from './lasting-port.ts';

/** A durable cluster of its own, which can crash and come back on the same port. */
export async function startCrashableDatabase() {
  const settings = { port: await lastingPort(), fsync: 'on' };
  const cluster = await startThrowawayCluster(settings);
  const pidFile = join(cluster.home.data, 'postmaster.pid');
  const db = connect(cluster.url);

  /** SIGQUIT is PostgreSQL's immediate shutdown: no checkpoint, and recovery at the next start. */
  async function crash() {
    process.kill(Number.parseInt(readFileSync(pidFile, 'utf8'), 10), 'SIGQUIT');
    while (existsSync(pidFile)) await sleep(20);
  }
  async function recover() {
    (await joinCluster(join(cluster.home.data, '../..'), settings)).leave();
  }
  return {
    db,
    url: cluster.url,
    crash,
    recover,
    crashAndRecover: () => crash().then(recover),
    async discard() {
      await db.destroy();
      await cluster.discard();
    },
  };
}
