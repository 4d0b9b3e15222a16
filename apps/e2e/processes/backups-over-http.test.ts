import { randomBytes, randomUUID } from 'node:crypto';
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { migrateDown } from '@dawat/db';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { newBackupFile } from '../testing/backup-file.ts';
import { PATIENCE } from '../testing/data-dir.ts';
import { dataDirFor, OWNER, startDawat, startWorker } from '../testing/dawat.ts';

const SETUP_CODE = 'mango tree by the pond';
const UNCLAIMED = { ADMIN_EMAIL: '', ADMIN_PASSWORD: '', SETUP_CODE };

const newFolder = () => dirname(newBackupFile());
const filesIn = (dir) => readdirSync(dir, { recursive: true }).filter((name) => /\.gz/.test(name));
const download = ({ url }, { cookie }) => fetch(`${url}/api/admin/backup`, { headers: { cookie } });

async function upload({ url }, body) {
  const headers = { 'setup-token': SETUP_CODE };
  const options = { method: 'POST', headers, body, duplex: 'half' };
  const response = await fetch(`${url}/api/setup/backup`, options);
  return { status: response.status, ...(await response.json()) };
}

async function startWedding(env) {
  const server = await startDawat(env);
  const api = await signInToApi(server);
  const base = `/api/admin/events/${(await setUpWedding(api)).id}`;
  const guest = await api.post(`${base}/guests`, { name: 'রুমি', email: 'rumi@example.com' });
  return { server, api, base, guest };
}

/** A folder whose `pg_dump` has this version, and runs this shell script. */
function fakePgDump(version, script = '') {
  const dir = newFolder();
  const text = `#!/bin/sh\n[ "$1" = -V ] && echo "pg_dump (PostgreSQL) ${version}" && exit\n${script}`;
  writeFileSync(join(dir, 'pg_dump'), text, { mode: 0o755 });
  return dir;
}

test('an upload that is not a whole backup changes nothing, and a whole one needs no restart', async () => {
  const old = await startWedding();
  const raw = { width: 600, height: 800, channels: 3 };
  const noise = sharp(randomBytes(600 * 800 * 3), { raw }).png();
  const form = new FormData();
  form.set('file', new Blob([await noise.toBuffer()]), 'card.png');
  await old.api.post(`${old.base}/cards`, form);
  const bytes = Buffer.from(await (await download(old.server, old.api)).arrayBuffer());
  const script = gunzipSync(bytes);
  const edited = (from, to) => gzipSync(script.toString().replace(from, to));

  const server = await startDawat(UNCLAIMED);
  const worker = await startWorker(server.settings);
  for (const [content, code] of [
    ['', 'backup_damaged'],
    ['name,phone\n', 'backup_damaged'],
    [bytes.subarray(0, -4), 'backup_damaged'],
    [script.subarray(0, -2_000), 'backup_damaged'],
    [bytes.map((byte, at) => (at === 2_000 ? ~byte : byte)), 'backup_damaged'],
    [edited('\n001_base\t', '\n999_future\t'), 'backup_newer'],
    [edited('Lakeside Hall', 'one\tcolumn too many'), 'backup_not_loaded'],
    [edited('\towner\t', '\tco_host\t'), 'backup_without_owner'],
  ]) {
    expect(await upload(server, content)).toMatchObject({ status: 422, code });
  }
  expect(await server.db.selectFrom('wedding').select('id').execute()).toEqual([]);

  // Unpacked, as Safari saves it.
  expect(await upload(server, script)).toEqual({
    status: 200,
    owner_email: OWNER.email,
    public_url: server.url,
    earlier_url: old.server.url,
  });
  expect((await upload(server, bytes)).status).toBe(403);
  expect(filesIn(dataDirFor(server.settings))).toEqual([]);
  const cards = ({ db }) => sql`select md5(f::text) from card_file f order by 1`.execute(db);
  expect((await cards(server)).rows).toEqual((await cards(old.server)).rows);

  const api = await signInToApi(server);
  expect((await api.get('/api/admin/sender')).pause.reason).toBe('restored');
  await api.delete('/api/admin/sender/pause');
  await api.post(`${old.base}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: [old.guest.id],
    messages: { en: { single: { subject: 'Our Walima', body: 'Do come: {invitation_link}' } } },
  });
  const outbox = () => server.db.selectFrom('outbox_mail').selectAll().execute();
  await expect.poll(outbox, PATIENCE).toHaveLength(1);
  expect(JSON.stringify(await outbox())).toContain(`${server.url}/i/`);
  expect(worker.output() + server.output()).not.toMatch(/"level":50|mango/);
});

test('an owner who was created while the file was on its way is not replaced', async () => {
  const old = await startWedding();
  const bytes = Buffer.from(await (await download(old.server, old.api)).arrayBuffer());
  const server = await startDawat(UNCLAIMED);
  async function* slowly() {
    yield bytes.subarray(0, 100);
    await expect.poll(() => filesIn(dataDirFor(server.settings)), PATIENCE).toHaveLength(1);
    await fetch(`${server.url}/api/setup`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...OWNER, email: 'first@example.com', token: SETUP_CODE }),
    });
    yield bytes.subarray(100);
  }
  expect((await upload(server, slowly())).status).toBe(403);
  const users = await server.db.selectFrom('admin_user').select('email').execute();
  expect(users).toEqual([{ email: 'first@example.com' }]);
});

test('a download that fails is a refusal or a broken connection, and is not counted', async () => {
  const mark = join(newFolder(), 'tried');
  const PG_BIN_DIR = fakePgDump(
    99,
    `[ -e ${mark} ] && head -c 3000000 /dev/urandom; touch ${mark}; exit 1`,
  );
  const { server, api } = await startWedding({ PG_BIN_DIR });
  expect(await (await download(server, api)).json()).toMatchObject({ code: 'backup_failed' });
  const half = await download(server, api);
  expect(half.status).toBe(200);
  await expect(half.arrayBuffer()).rejects.toThrow();
  expect((await api.get('/api/admin/backups')).last_download_at).toBe(null);
  const audit = server.db.selectFrom('audit_entry').select('id');
  expect(await audit.where('action', '=', 'backup.downloaded').execute()).toHaveLength(1);
});

test('a hosted database is backed up once a day over all disks, and before a migration', async () => {
  const { server } = await startWedding();
  await server.kill('SIGTERM');
  const disks = [newFolder(), newFolder()];
  async function startTwoAndStop() {
    const starts = disks.map((DATA_DIR) => startWorker({ ...server.settings, DATA_DIR }));
    await Promise.all((await Promise.all(starts)).map((worker) => worker.kill('SIGTERM')));
    return disks.flatMap(filesIn).map((name) => /Z-(.*)\.sql/.exec(name)[1]);
  }
  expect(await startTwoAndStop()).toEqual(['daily']);
  await migrateDown(server.db);
  expect((await startTwoAndStop()).sort()).toEqual(['before-migration', 'daily']);

  const other = await startWedding();
  for (const DATA_DIR of disks) {
    await other.server.db.deleteFrom('backup').execute();
    await (await startWorker({ ...other.server.settings, DATA_DIR })).kill('SIGTERM');
  }
  expect(disks.flatMap(filesIn)).toHaveLength(4);
});

test.each([
  ['pg_dump is too old', () => ({ PG_BIN_DIR: fakePgDump(9) }), /Install pg_dump \d+ or later/],
  ['the data folder cannot be written', () => ({ DATA_DIR: '/dev/null/data' }), /cannot write/],
])('when %s, an upgrade still starts, and says so until it is mended', async (_, env, why) => {
  const { server } = await startWedding();
  await server.kill('SIGTERM');
  await migrateDown(server.db);
  const upgraded = await startDawat({ ...server.settings, ...env() });
  expect(upgraded.output()).toMatch(/Migrating with no backup/);
  const api = await signInToApi(upgraded);
  expect((await api.get('/api/admin/backups')).failure).toMatch(why);

  await (await startWorker(server.settings)).kill('SIGTERM');
  expect(await api.get('/api/admin/backups')).toMatchObject({
    failure: null,
    last_automatic_at: expect.any(String),
  });
});
