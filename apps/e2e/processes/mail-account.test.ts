import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createCertificate, createDatabase, startSmtpServer } from '@dawat/testing';
import { expect, test } from 'vitest';
import { signInToApi } from '../testing/admin-api.ts';
import { newBackupFile } from '../testing/backup-file.ts';
import { runDawat, startDawat, startWorker } from '../testing/dawat.ts';
import { startApi, until } from '../testing/sending.ts';

const ACCOUNT = '/api/admin/mail-account';
const PASSWORD = 'qzxwvutsrqponmlk';

/** An API process with two guests and a connected account, whose server wants STARTTLS. */
async function startConnected() {
  const certificate = createCertificate();
  const auth = ({ password }) => password !== PASSWORD && '535 5.7.8 Not accepted';
  const smtp = await startSmtpServer({ auth }, { certificate, isStrict: true });
  const file = newBackupFile();
  const NODE_EXTRA_CA_CERTS = join(dirname(file), 'ca.pem');
  writeFileSync(NODE_EXTRA_CA_CERTS, certificate.cert);
  const { url, db } = await createDatabase();
  const env = { NODE_EXTRA_CA_CERTS, DATABASE_URL: url, DATA_DIR: dirname(file) };
  const server = { ...(await startApi(env, 2)), db };
  const { hostname: host, port } = new URL(smtp.url);
  const account = { provider: 'smtp', host, port: Number(port), user: 'us@example.com' };
  const connect = () => server.api.put(ACCOUNT, { ...account, password: 'qzxw vuts rqpo nmlk' });
  return { smtp, file, server, connect };
}

async function restoreOver(settings, file) {
  const { code, output } = await runDawat(settings, 'restore', file, '--replace');
  expect(code, output).toBe(0);
  const server = await startDawat(settings);
  return { ...server, api: await signInToApi(server) };
}

test('a running worker takes up the account, and its password can be read nowhere', async () => {
  const { smtp, file, server, connect } = await startConnected();
  const { api, settings } = server;
  const worker = await startWorker(settings);
  const replies = [await connect(), await api.put(ACCOUNT, { password: `${PASSWORD}x` })];
  replies.push(await api.post(`${ACCOUNT}/test`), await connect());
  for (const body of [`{"password":"${PASSWORD}" x`, `{"password":"${PASSWORD}","port":"x"}`]) {
    const headers = { cookie: api.cookie, 'content-type': 'application/json' };
    replies.push(
      await (await fetch(server.url + ACCOUNT, { method: 'PUT', headers, body })).text(),
    );
  }
  replies.push(await api.put(ACCOUNT, { is_live: true }), await api.get('/api/admin/checks'));

  // With the API process gone, only the worker can send.
  await server.db
    .updateTable('sender')
    .set({ next_start_at: new Date(Date.now() + 50_000) })
    .execute();
  await server.record();
  await server.kill('SIGTERM');
  await server.db.updateTable('sender').set({ next_start_at: new Date() }).execute();
  expect(await smtp.received(2)).toMatchObject([{ isSecure: true }, { isSecure: true }]);

  const doctor = await runDawat(settings, 'doctor');
  expect(doctor.output).toContain('accepts the sign-in');
  expect((await runDawat(settings, 'backup', file)).code).toBe(0);
  const backup = gunzipSync(readFileSync(file)).toString();
  expect(backup).toContain('mail_account.connected');
  const all = [JSON.stringify(replies), server.output(), worker.output(), doctor.output, backup];
  const key = readFileSync(join(settings.DATA_DIR, 'secret-key'), 'utf8').trim();
  for (const secret of [PASSWORD, 'qzxw vuts', key]) {
    for (const form of ['utf8', 'hex', 'base64url'])
      expect(all.filter((text) => text.includes(Buffer.from(secret).toString(form)))).toEqual([]);
  }
});

test('a move without the key asks for the password, and holds real mail until then', async () => {
  const { smtp, file, server, connect } = await startConnected();
  await connect();
  await server.api.put(ACCOUNT, { is_live: true });
  await runDawat(server.settings, 'backup', file);
  await server.kill('SIGTERM');

  const { url } = await createDatabase({ empty: true });
  const elsewhere = { ...server.settings, DATABASE_URL: url, SECRET_KEY: randomUUID() };
  const { api } = await restoreOver(elsewhere, file);
  expect(await api.get(ACCOUNT)).toMatchObject({ needs_password: true, is_live: true });
  await api.delete('/api/admin/sender/pause');
  const [{ id, event_id }] = server.guests;
  const { batch_id } = await api.post(`/api/admin/events/${event_id}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: [id],
    messages: { en: { single: { subject: 'Come', body: '{invitation_link}' } } },
  });
  const progress = () => api.get(`/api/admin/send-batches/${batch_id}`);
  expect(await progress()).toMatchObject({ rehearsal: false, wait: { reason: 'no_transport' } });
  await api.put(ACCOUNT, { password: PASSWORD });
  await until(async () => (await progress()).done);
  expect(smtp.mails).toHaveLength(1);
});

test('a restore neither makes a rehearsing install live nor brings back an old account', async () => {
  const { file, server, connect } = await startConnected();
  await connect();
  await server.api.put(ACCOUNT, { is_live: true });
  await runDawat(server.settings, 'backup', file);
  await server.api.put(ACCOUNT, { is_live: false, user: 'new@example.com', password: 'new' });
  await server.kill('SIGTERM');

  const first = await restoreOver(server.settings, file);
  expect(await first.api.get(ACCOUNT)).toMatchObject({
    user: 'new@example.com',
    mode: 'rehearsal',
    needs_password: false,
  });
  await first.api.put(ACCOUNT, { is_live: true });
  await first.api.delete(ACCOUNT);
  await first.kill('SIGTERM');

  const second = await restoreOver(server.settings, file);
  expect(await second.api.get(ACCOUNT)).toMatchObject({ provider: null, mode: 'without_mail' });
});
