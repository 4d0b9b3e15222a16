import { Readable } from 'node:stream';
import { LIMITS, readSetupCode } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

const DAY_SECONDS = 86_400;
const CODE = 'আমগাছের নিচে বিয়ের দাওয়াত';

test("a download is due a week after the family's first guest, and a week after the last", async () => {
  const { db, clock, owner } = await startApp();
  const isDue = async () => (await owner.get('/api/admin/backups')).body.is_download_due;
  const record = (row) =>
    db
      .insertInto('backup')
      .values({ taken_at: clock.now(), ...row })
      .execute();
  await createGuest(db, await createEvent(db));
  await db.updateTable('place').set({ created_at: clock.now() }).execute();
  await db.updateTable('household').set({ created_at: clock.now() }).execute();
  clock.advanceSeconds(7 * DAY_SECONDS - 1);
  expect(await isDue()).toBe(false);
  clock.advanceSeconds(1);
  await record({ is_automatic: true });
  expect(await isDue()).toBe(true);
  await record({ is_download: true });
  expect(await isDue()).toBe(false);
  clock.advanceSeconds(7 * DAY_SECONDS);
  expect(await isDue()).toBe(true);
  await db.updateTable('event').set({ is_sample: true }).execute();
  expect(await isDue()).toBe(false);
});

async function startUnclaimed(options) {
  const received = { uploads: 0, bytes: 0 };
  async function load(upload) {
    received.uploads += 1;
    for await (const chunk of upload) received.bytes += chunk.length;
  }
  const setupCode = readSetupCode(CODE);
  const { anyone } = await startApp({ withOwner: false, setupCode, backups: { load }, ...options });
  const upload = (token, payload = 'SQL', headers = {}) =>
    anyone.post('/api/setup/backup', payload, {
      'content-type': 'application/gzip',
      ...(token && { 'setup-token': encodeURIComponent(token) }),
      ...headers,
    });
  return { upload, received };
}

test('an upload is not read without the code, from another site, or once there is an owner', async () => {
  const { upload, received } = await startUnclaimed();
  expect((await upload()).body.code).toBe('wrong_setup_code');
  expect((await upload(CODE, 'SQL', { 'sec-fetch-site': 'cross-site' })).status).toBe(403);
  for (let n = 0; n < 9; n += 1) expect((await upload('a guess long enough')).status).toBe(403);
  expect((await upload(CODE)).status).toBe(429);
  const claimed = await startUnclaimed({ withOwner: true });
  expect((await claimed.upload(CODE)).status).toBe(403);
  expect([received.uploads, claimed.received.uploads]).toEqual([0, 0]);
});

test('an upload over the limit is refused, whether or not it states its size', async () => {
  const { upload, received } = await startUnclaimed();
  const stated = await upload(CODE, 'SQL', { 'content-length': LIMITS.backupBytes + 1 });
  expect(stated.body.detail).toBe('Choose a backup of at most 500 MB.');
  expect(received.uploads).toBe(0);
  const megabytes = Readable.from(Array(502).fill(Buffer.alloc(2 ** 20)));
  expect((await upload(CODE, megabytes)).status).toBe(413);
  expect(received.bytes).toBeLessThanOrEqual(LIMITS.backupBytes);
});
