import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { freePort } from '@dawat/cluster';
import { createDatabase } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { PATIENCE } from '../testing/data-dir.ts';
import { OWNER, spawnDawat, startDawat } from '../testing/dawat.ts';

test('SIGTERM lets a request finish, though its connection is kept alive', async () => {
  const server = await startDawat();
  const signIn = request(`${server.url}/api/session`, {
    method: 'POST',
    agent: new Agent({ keepAlive: true }),
    headers: { 'content-type': 'application/json', expect: '100-continue' },
  });
  await once(signIn, 'continue');
  const exited = server.kill('SIGTERM');
  const isUp = () =>
    fetch(`${server.url}/healthz`).then(
      ({ ok }) => ok,
      () => false,
    );
  await expect.poll(isUp, PATIENCE).toBe(false);

  const [response] = await once(signIn.end(JSON.stringify(OWNER)), 'response');
  expect(response.resume().statusCode).toBeLessThan(300);
  expect(await exited).toBe(0);
});

test('SIGTERM during start-up is a clean stop', async () => {
  const { db, url } = await createDatabase();
  const waiting = sql`select from pg_locks where not granted and relation = 'kysely_migration'::regclass`;
  const worker = await db.transaction().execute(async (tx) => {
    await sql`lock table kysely_migration`.execute(tx);
    const starting = spawnDawat(['worker'], { DATABASE_URL: url });
    await expect.poll(async () => (await waiting.execute(tx)).rows, PATIENCE).not.toEqual([]);
    starting.kill('SIGTERM');
    return starting;
  });
  expect(await worker.exited).toBe(0);
});

test('a worker can answer /healthz, serves nothing else, and still stops cleanly', async () => {
  const PORT = String(await freePort());
  const { url } = await createDatabase();
  const worker = spawnDawat(['worker', '--healthz'], { DATABASE_URL: url, PORT });
  await worker.printed(/worker is running/);
  const statusOf = async (path) => (await fetch(`http://127.0.0.1:${PORT}${path}`)).status;
  expect([await statusOf('/healthz'), await statusOf('/api/setup')]).toEqual([200, 404]);
  expect(await worker.kill('SIGTERM')).toBe(0);
});
