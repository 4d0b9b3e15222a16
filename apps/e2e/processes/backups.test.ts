import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { migrateDown, migrateUp } from '@dawat/db';
import { createDatabase, startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { newBackupFile } from '../testing/backup-file.ts';
import { newDataDir, PATIENCE } from '../testing/data-dir.ts';
import { spawnDawat, startDawat, startWorker } from '../testing/dawat.ts';

async function run(env, ...args) {
  const command = spawnDawat(args, env);
  return { code: await command.exited, output: command.output() };
}
const done = { code: 0, output: expect.any(String) };
const refused = (why) => ({ code: 1, output: expect.stringMatching(why) });

async function readTables(db, tables) {
  const read = (table) => sql`select t::text from ${sql.table(table)} t order by 1`.execute(db);
  return (await Promise.all(tables.map(read))).map(({ rows }) => rows);
}

test('a backup from the middle of a batch restores whole, and sends nothing until resumed', async () => {
  const onTheWire = [];
  const smtp = await startSmtpServer({
    to: (to) => (onTheWire.push(to) > 3 ? new Promise(() => {}) : undefined),
  });
  const old = await startDawat({ ...smtp.env, SEND_RATE: '200' });
  const api = await signInToApi(old);
  const base = `/api/admin/events/${(await setUpWedding(api)).id}`;
  const guests = await Promise.all(
    Array.from({ length: 12 }, (_, n) =>
      api.post(`${base}/guests`, { name: `রুমি O'Neil \\. ${n}`, email: `rumi${n}@example.com` }),
    ),
  );
  const picture = sharp({ create: { width: 600, height: 800, channels: 3, background: 'teal' } });
  const form = new FormData();
  form.set('file', new Blob([await picture.png().toBuffer()]), 'card.png');
  await api.post(`${base}/cards`, form);
  const [decliner, ...invited] = guests;
  const body = new URLSearchParams({ answer: 'decline' });
  await api.post(`${base}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: invited.map(({ id }) => id),
    messages: { en: { single: { subject: 'Our Walima', body: 'Do come: {invitation_link}' } } },
  });
  await expect.poll(() => onTheWire.length, PATIENCE).toBe(7);
  expect((await fetch(`${decliner.invitation_url}/rsvp`, { method: 'POST', body })).ok).toBe(true);
  const sent = old.db.selectFrom('message_job').select('id').where('status', '=', 'sent');
  await expect.poll(() => sent.execute(), PATIENCE).toHaveLength(3);

  const file = newBackupFile();
  expect(await run(old.settings, 'backup', file)).toEqual(done);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(await old.db.selectFrom('backup').selectAll().execute()).toHaveLength(1);
  expect(await run(old.settings, 'restore', '--replace', file)).toEqual(refused(/Stop every/));
  await old.kill();

  const { db, url } = await createDatabase({ empty: true });
  const settings = { ...old.settings, DATABASE_URL: url };
  expect(await run(settings, 'restore', file)).toEqual(done);
  const tables = ['wedding', 'event', 'guest', 'invitation', 'card', 'card_file'];
  expect(await readTables(db, tables)).toEqual(await readTables(old.db, tables));
  const statuses = await db.selectFrom('message_job').select('status').distinct().execute();
  expect(statuses.map(({ status }) => status).sort()).toEqual(['queued', 'sent']);

  smtp.script.to = undefined;
  const restored = await signInToApi(await startDawat(settings));
  expect((await fetch(decliner.invitation_url)).status).toBe(200);
  expect((await restored.get('/api/admin/sender')).pause.reason).toBe('restored');
  expect(smtp.mails).toHaveLength(3);
  await restored.delete('/api/admin/sender/pause');
  const invitations = () => smtp.mails.filter(({ subject }) => subject === 'Our Walima');
  await expect
    .poll(
      () =>
        invitations()
          .map(({ to }) => to)
          .sort(),
      PATIENCE,
    )
    .toEqual(invited.map(({ email }) => email).sort());
});

test('a wedding is replaced only when asked, and only by a whole backup that is not newer', async () => {
  const server = await startDawat();
  await setUpWedding(await signInToApi(server));
  await server.kill();
  const { db, settings } = server;
  const [good, bad] = [newBackupFile(), newBackupFile()];
  await migrateDown(db);
  expect(await run(settings, 'backup', good)).toEqual(done);
  await migrateUp(db);
  await db.updateTable('event').set({ venue: 'Since the backup' }).execute();
  const tables = ['wedding', 'event', 'sender', 'kysely_migration'];
  const before = await readTables(db, tables);

  const bytes = readFileSync(good);
  const edited = (from, to) => gzipSync(gunzipSync(bytes).toString().replace(from, to));
  for (const [content, why] of [
    [bytes.subarray(0, -4), /cut short/],
    [bytes.map((byte, at) => (at === 2_000 ? ~byte : byte)), /damaged/],
    [edited('\n001_base\t', '\n999_future\t'), /newer version/],
    [edited(/Lakeside Hall/, 'one\tcolumn too many'), /nothing was changed/],
  ]) {
    writeFileSync(bad, content);
    expect(await run(settings, 'restore', '--replace', bad)).toEqual(refused(why));
  }
  expect(await run(settings, 'restore', good)).toEqual(refused(/--replace/));
  expect(await readTables(db, tables)).toEqual(before);

  const empty = await createDatabase();
  expect(await run({ DATABASE_URL: empty.url }, 'backup', good)).toEqual(refused(/no wedding/));
  expect(readFileSync(good)).toEqual(bytes);

  expect(await run(settings, 'restore', '--replace', good)).toEqual(done);
  expect(await db.selectFrom('event').select('venue').execute()).toEqual([
    { venue: 'Lakeside Hall' },
  ]);
  expect(await migrateUp(db)).toEqual([]);
});

test('a long rollback keeps the backup from before its first step', async () => {
  const env = { DATA_DIR: newDataDir(0o755) };
  const dir = join(env.DATA_DIR, 'backups');
  const server = await startDawat(env);
  await setUpWedding(await signInToApi(server));
  await server.kill('SIGTERM');
  mkdirSync(dir, { recursive: true });
  const steps = [...'1234567'].map((n) => `20200101T00000${n}000Z-before-migration.sql.gz`);
  for (const name of steps) writeFileSync(join(dir, name), '');

  expect(await spawnDawat(['migrate', '--down'], env).exited).toBe(0);
  expect(readdirSync(dir).sort()).toEqual([...steps, expect.stringMatching(/before-migration/)]);
});

test('the private cluster is backed up once a day and once before a migration, keeping seven', async () => {
  const env = { DATA_DIR: newDataDir(0o755) };
  const dir = join(env.DATA_DIR, 'backups');
  const server = await startDawat(env);
  await setUpWedding(await signInToApi(server));
  await server.kill('SIGTERM');
  mkdirSync(dir, { recursive: true });
  for (const name of [...'1234567'].map((day) => `2020010${day}T000000000Z-daily.sql.gz`)) {
    writeFileSync(join(dir, name), '');
    utimesSync(join(dir, name), 0, 0);
  }
  writeFileSync(join(dir, 'mine.sql.gz'), '');
  const kinds = () =>
    readdirSync(dir)
      .sort()
      .map((name) => name.replace(/^2020.*/, 'old').replace(/^\w+Z-|\.sql\.gz$/g, ''));
  async function startTwoAndStop() {
    const workers = await Promise.all([startWorker(env), startWorker(env)]);
    await Promise.all(workers.map((worker) => worker.kill('SIGTERM')));
  }

  await startTwoAndStop();
  expect(kinds()).toEqual([...Array(6).fill('old'), 'daily', 'mine']);
  expect(await run(env, 'migrate', '--down')).toEqual(done);
  await startTwoAndStop();
  expect(kinds().slice(4)).toEqual(['daily', 'before-migration', 'before-migration', 'mine']);
});

test.each([
  ['twelve hours', 0.5],
  ['a month', 30],
])('a backup dated %s ahead neither stops the daily one nor repeats it', async (_, days) => {
  const env = { DATA_DIR: newDataDir(0o755) };
  const dir = join(env.DATA_DIR, 'backups');
  const server = await startDawat(env);
  await setUpWedding(await signInToApi(server));
  await server.kill('SIGTERM');
  mkdirSync(dir, { recursive: true });
  const [ahead, ...past] = [days, -2, -3, -4, -5, -6, -7].map((offset) => {
    const date = new Date(Date.now() + offset * 86_400_000);
    const name = `${date.toISOString().replace(/[-:.]/g, '')}-daily.sql.gz`;
    writeFileSync(join(dir, name), '');
    utimesSync(join(dir, name), date, date);
    return name;
  });

  for (const _start of [1, 2]) await (await startWorker(env)).kill('SIGTERM');
  expect(readdirSync(dir).sort()).toEqual([...past.sort(), expect.stringMatching(/daily/), ahead]);
});
