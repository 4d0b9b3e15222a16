import { execFileSync, spawn } from 'node:child_process';
import { readFileSync, realpathSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { connectToCluster, isRunning, newDataDir, PATIENCE } from '../testing/data-dir.ts';
import { runDawat, startDawat, startWorker } from '../testing/dawat.ts';
import { untilListening } from '../testing/hosted.ts';

const lockFileIn = (dataDir) => join(dataDir, 'postgres/data/postmaster.pid');
const serverPid = (dataDir) => Number.parseInt(readFileSync(lockFileIn(dataDir), 'utf8'), 10);
const eventsOf = async (server) =>
  (await (await signInToApi(server)).get('/api/admin/events')).items;

test('a server killed with -9 comes back each time, with its data, locks and listeners', async () => {
  const DATA_DIR = newDataDir(0o755);
  const server = await startDawat({ DATA_DIR });
  const worker = await startWorker({ DATA_DIR });
  const api = await signInToApi(server);
  const base = `/api/admin/events/${(await setUpWedding(api)).id}`;

  for (const name of ['Rumi', 'Sumi', 'Tumpa']) {
    const { invitation_url } = await api.post(`${base}/guests`, { name });
    const killed = serverPid(DATA_DIR);
    process.kill(killed, 'SIGKILL');
    await expect.poll(() => serverPid(DATA_DIR), PATIENCE).not.toBe(killed);
    await expect.poll(async () => (await fetch(invitation_url)).status, PATIENCE).toBe(200);
  }

  const db = connectToCluster(DATA_DIR);
  await untilListening(db);
  const locks = db.selectFrom('pg_locks').select('mode').where('locktype', '=', 'advisory');
  await expect.poll(() => locks.execute(), PATIENCE).toHaveLength(3);
  expect(await runDawat(server.settings, 'doctor')).toEqual({
    code: 0,
    output: expect.stringMatching(/ok +Site/),
  });
  expect(server.output()).toContain('PostgreSQL had stopped, and is running again');

  expect(await Promise.all([server.kill('SIGTERM'), worker.kill('SIGTERM')])).toEqual([0, 0]);
  await expect.poll(() => isRunning(DATA_DIR), PATIENCE).toBe(false);
});

test('a lock file from a power cut blocks no start, whoever has its process id now', async () => {
  const DATA_DIR = newDataDir(0o755);
  let server = await startDawat({ DATA_DIR });
  const { id } = await setUpWedding(await signInToApi(server));
  const lock = readFileSync(lockFileIn(DATA_DIR), 'utf8');
  // PostgreSQL overlooks the processes of other users by itself.
  const { uid, gid } = statSync(lockFileIn(DATA_DIR));
  const bystander = spawn('sleep', ['600'], { uid, gid, cwd: '/' });
  onTestFinished(() => bystander.kill());

  for (const stale of [lock.replace(/^\d+/, bystander.pid), `${bystander.pid}\n`, '']) {
    await server.kill('SIGTERM');
    await expect.poll(() => isRunning(DATA_DIR), PATIENCE).toBe(false);
    writeFileSync(lockFileIn(DATA_DIR), stale);
    server = await startDawat({ DATA_DIR });
    expect(await eventsOf(server)).toMatchObject([{ id }]);
  }
  expect([bystander.exitCode, bystander.signalCode]).toEqual([null, null]);
});

test('a copy of a running folder gets a server of its own', async () => {
  const [original, copy] = [newDataDir(0o755), newDataDir(0o755)];
  const first = await startDawat({ DATA_DIR: original });
  const { id } = await setUpWedding(await signInToApi(first));
  execFileSync('cp', ['-Rp', realpathSync(join(original, 'postgres')), join(copy, 'postgres')]);
  // As an archive that knows no FIFOs leaves them.
  for (const name of ['holders', 'pulse']) rmSync(join(copy, 'postgres', name));
  writeFileSync(join(copy, 'postgres/pulse'), '');

  const second = await startDawat({ DATA_DIR: copy });
  await connectToCluster(copy).updateTable('event').set({ venue: 'The copy' }).execute();
  expect(await eventsOf(second)).toMatchObject([{ id, venue: 'The copy' }]);
  expect(await eventsOf(first)).toMatchObject([{ id, venue: 'Lakeside Hall' }]);
});
