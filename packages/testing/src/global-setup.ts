import { startThrowawayCluster } from '@dawat/cluster';
import { connect, migrateUp } from '@dawat/db';
import { sql } from 'kysely';

/** One server for the whole run, with a migrated template that each test copies. */
export default async function setup(project) {
  const cluster = await startThrowawayCluster({
    fsync: 'off',
    full_page_writes: 'off',
    max_connections: '300',
  });
  const admin = connect(cluster.url);
  await sql`create database migrated`.execute(admin);
  await admin.destroy();

  const template = connect(cluster.url.replace(/postgres$/, 'migrated'));
  await migrateUp(template);
  await template.destroy();

  project.provide('clusterUrl', cluster.url);
  return () => cluster.discard();
}
