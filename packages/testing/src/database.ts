import { randomUUID } from 'node:crypto';
import { connect } from '@dawat/db';
import pg from 'pg';
import { inject, onTestFinished } from 'vitest';

/** A database of this test's own, dropped when it finishes. `empty` leaves it unmigrated. */
export async function createDatabase({ empty = false } = {}) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  await runOnCluster(`create database ${name} template ${empty ? 'template0' : 'migrated'}`);
  const url = inject('clusterUrl').replace(/postgres$/, name);
  const db = connect(url);
  onTestFinished(async () => {
    await db.destroy();
    await runOnCluster(`drop database ${name} with (force)`);
  });
  return { db, url };
}

async function runOnCluster(statement) {
  const client = new pg.Client(inject('clusterUrl'));
  await client.connect();
  await client.query(statement).finally(() => client.end());
}
