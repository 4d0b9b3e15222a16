import { createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { connectToCluster, PATIENCE } from '../testing/data-dir.ts';
import { runDawat, startDawat } from '../testing/dawat.ts';
import { mountSmallDisk } from '../testing/small-disk.ts';

async function startWedding(env) {
  const server = await startDawat(env);
  const api = await signInToApi(server);
  const event = await setUpWedding(api);
  const guest = await api.post(`/api/admin/events/${event.id}/guests`, { name: 'Rumi' });
  const body = new URLSearchParams({ answer: 'decline', message: 'With love. '.repeat(40) });
  return {
    server,
    event,
    async answer(link = guest.invitation_url) {
      const request = { method: 'POST', body, redirect: 'manual' };
      return (await fetch(`${link}/rsvp`, request)).status;
    },
    async health() {
      const response = await fetch(`${server.url}/healthz`);
      return `${response.status} ${(await response.json()).status}`;
    },
    async doctor() {
      const { code, output } = await runDawat(server.settings, 'doctor');
      return `${code}: ${output}`;
    },
  };
}

test('a disk that fills is foretold, admitted, and outlived', { timeout: 180_000 }, async ({
  skip,
}) => {
  const disk = mountSmallDisk(skip);
  const { server, event, answer, health, doctor } = await startWedding({ DATA_DIR: disk.dir });
  const db = connectToCluster(disk.dir);
  const links = [];
  while (links.length < 60) {
    links.push(`${server.url}/i/${(await createGuest(db, event)).invitation.token}`);
  }
  expect(await doctor()).toMatch(/^0: .*ok +Disk: \d+ MB is left/s);

  disk.fill({ leaveMegabytes: 30 });
  expect(await doctor()).toMatch(/^0: .*warn +Disk: Only \d+ MB is left/s);
  expect(await health()).toBe('200 ok');

  disk.fill();
  expect(await health()).toBe('503 disk_full');
  expect(await doctor()).toMatch(/^1: .*FAIL +Disk: .*full.*FAIL +Site: .*cannot save answers/s);
  // Answers are saved while they fit in the pages that a table already has.
  const statuses = [];
  for (const link of links) statuses.push(await answer(link));
  expect(new Set(statuses.filter((status) => status !== 303))).toEqual(new Set([503]));

  // With no room for the next file of its write-ahead log, PostgreSQL stops and cannot start.
  const writeLog = sql`select pg_logical_emit_message(true, 'test', repeat('x', 64000000))`;
  await expect(writeLog.execute(db)).rejects.toThrow();
  await expect.poll(server.output, PATIENCE).toMatch(/the disk that holds \S+ is full/);
  expect([await health(), await answer()]).toEqual(['503 no_database', 503]);
  expect(await doctor()).toMatch(/^1: FAIL +Database: .*is full.*FAIL +Disk/s);

  disk.free();
  await expect.poll(health, PATIENCE).toBe('200 ok');
  expect(await answer()).toBe(303);
  const saved = await connectToCluster(disk.dir)
    .selectFrom('invitation')
    .select('id')
    .where('status', '=', 'declined')
    .execute();
  expect(saved).toHaveLength(statuses.filter((status) => status === 303).length + 1);
});

test('a hosted database that turns read-only, as a full one does, is admitted and outlived', async () => {
  const { server, answer, health, doctor } = await startWedding();
  const name = sql.id(new URL(server.settings.DATABASE_URL).pathname.slice(1));
  await server.db.connection().execute(async (session) => {
    async function setReadOnly(value) {
      await sql`alter database ${name} set default_transaction_read_only = ${sql.lit(value)}`.execute(
        session,
      );
      await sql`select pg_terminate_backend(pid, 10000) from pg_stat_activity
        where datname = current_database() and pid <> pg_backend_pid()`.execute(session);
    }
    await setReadOnly('on');
    await expect.poll(health, PATIENCE).toBe('503 disk_full');
    expect(await answer()).toBe(503);
    expect(await doctor()).toMatch(/^1: .*FAIL +Disk: .*read-only/s);

    await setReadOnly('off');
    await expect.poll(health, PATIENCE).toBe('200 ok');
    expect(await answer()).toBe(303);
  });
});
