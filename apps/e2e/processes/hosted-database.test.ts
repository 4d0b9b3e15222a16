import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, startSmtpServer } from '@dawat/testing';
import { sql } from 'kysely';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { setUpWedding, signInToApi } from '../testing/admin-api.ts';
import { PATIENCE } from '../testing/data-dir.ts';
import { runDawat, startDawat } from '../testing/dawat.ts';
import { startPgBouncer, startTlsDatabase, untilListening } from '../testing/hosted.ts';

const done = { code: 0, output: expect.any(String) };
const refused = (why) => ({ code: 1, output: expect.stringMatching(why) });

/** Uses every kind of connection: both pools, the lock, LISTEN, `pg_dump` and a restore. */
async function doWholeJob(env, db) {
  const smtp = await startSmtpServer();
  const server = await startDawat({ ...smtp.env, ...env });
  await untilListening(db);
  const api = await signInToApi(server);
  const base = `/api/admin/events/${(await setUpWedding(api)).id}`;
  const guest = await api.post(`${base}/guests`, { name: 'Rumi', email: 'rumi@example.com' });
  await api.post(`${base}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: [guest.id],
    messages: { en: { single: { subject: 'Our Walima', body: 'Do come: {invitation_link}' } } },
  });
  await expect.poll(() => smtp.mails, PATIENCE).toMatchObject([{ to: 'rumi@example.com' }]);

  const dir = mkdtempSync(join(tmpdir(), 'dawat-backup-'));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const file = join(dir, 'wedding.sql.gz');
  expect(await runDawat(env, 'backup', file)).toEqual(done);
  expect(await server.kill('SIGTERM')).toBe(0);
  await db.updateTable('event').set({ venue: 'Since the backup' }).execute();
  expect(await runDawat(env, 'restore', '--replace', file)).toEqual(done);
  expect(await db.selectFrom('event').select('venue').execute()).toEqual([
    { venue: 'Lakeside Hall' },
  ]);
}

test('everything works through PgBouncer in session mode', async () => {
  const { db, url } = await createDatabase();
  await doWholeJob({ DATABASE_URL: await startPgBouncer(url, 'session') }, db);
});

test('PgBouncer in transaction mode is refused, with what to use instead', async () => {
  const DATABASE_URL = await startPgBouncer((await createDatabase()).url, 'transaction');
  expect(await runDawat({ DATABASE_URL }, 'migrate')).toEqual(refused(/Use its session mode/));
});

test.each(['sslmode=require', 'channel_binding=require'])(
  '%s never falls back to a server without TLS',
  async (query) => {
    const DATABASE_URL = `${(await createDatabase()).url}?${query}`;
    expect(await runDawat({ DATABASE_URL }, 'migrate')).toEqual(refused(/does not support SSL/));
  },
);

describe('a server that takes only TLS, with a self-signed certificate', () => {
  let server;
  beforeAll(async () => {
    server = await startTlsDatabase();
    return server.discard;
  });
  const withQuery = (query, env) => ({ DATABASE_URL: `${server.url}?${query}`, ...env });

  test.each([
    ['no sslmode', () => withQuery('')],
    ['require', () => withQuery('sslmode=require')],
    ['require and channel binding', () => withQuery('sslmode=require&channel_binding=require')],
    [
      'verify-full and sslrootcert',
      () => withQuery(`sslmode=verify-full&sslrootcert=${server.certificate}`),
    ],
    [
      'verify-full and an authority that Node trusts',
      () => withQuery('sslmode=verify-full', { NODE_EXTRA_CA_CERTS: server.certificate }),
    ],
  ])('everything works with %s', async (_, settings) => {
    await sql`drop schema public cascade; create schema public`.execute(server.db);
    await doWholeJob(settings(), server.db);
  });

  test('a certificate from an unknown authority, or for another name, is refused', async () => {
    const migrate = (env) => runDawat(env, 'migrate');
    const unknown = refused(/self.signed certificate: set sslrootcert/);
    expect(await migrate(withQuery('sslmode=verify-full'))).toEqual(unknown);
    expect(
      await migrate(withQuery(`sslmode=require&sslrootcert=${server.strangersCertificate}`)),
    ).toEqual(refused(/certificate/));

    const byName = `host=localhost&sslrootcert=${server.certificate}`;
    expect(await migrate(withQuery(`${byName}&sslmode=verify-full`))).toEqual(refused(/not match/));
    expect(await migrate(withQuery(`${byName}&sslmode=verify-ca`))).toEqual(done);
  });
});
