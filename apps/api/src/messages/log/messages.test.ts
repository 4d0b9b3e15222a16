import { expect, test } from 'vitest';
import { startWithGuests } from '../../testing/batches.ts';

test('the log is filtered by guest, name, status and batch', async () => {
  const { send, owner, guests, setJobOf, batch_id } = await startWithGuests([{ name: 'Rafi' }, {}]);
  await send();
  await setJobOf(guests[0], { status: 'failed', reason: 'gave_up', attempts: 3 });
  for (const filter of [{ guest_id: guests[0].id }, { q: 'raf' }, { status: 'failed', batch_id }]) {
    expect((await owner.get('/api/admin/messages', filter)).body).toMatchObject({
      total: 1,
      items: [{ guest_name: 'Rafi', kind: 'invitation', reason: 'gave_up', attempts: 3 }],
    });
  }
});

test("no log shows a mail's text or link", async () => {
  const { send, owner, batchPath } = await startWithGuests();
  await send();
  for (const path of [
    '/api/admin/messages',
    '/api/admin/audit',
    '/api/admin/send-batches',
    batchPath,
  ]) {
    const { status, body } = await owner.get(path);
    expect(status).toBe(200);
    expect(JSON.stringify(body)).not.toMatch(/en single|\/i\//);
  }
});
