import { expect, test } from 'vitest';
import { startWithGuests } from '../../testing/batches.ts';

test('the owner, and no co-host, finds and reads a rehearsed mail', async () => {
  const { send, rows, db, owner, signInAs, event, clock } = await startWithGuests([{}]);
  await send();
  const [{ id }] = await rows('message_job');
  const mail = {
    to_name: 'Rafi',
    to_address: 'r@example.com',
    subject: 'Hi',
    text: 'Hi',
    html: '<p>Hi',
  };
  await db
    .insertInto('outbox_mail')
    .values({ ...mail, job_id: id, created_at: clock.now() })
    .execute();

  expect((await owner.get('/api/admin/outbox', { q: 'RAF' })).body.items).toMatchObject([{ id }]);
  expect((await owner.get('/api/admin/outbox', { q: '%' })).body.total).toBe(0);
  expect((await owner.get(`/api/admin/outbox/${id}`)).body).toMatchObject({
    ...mail,
    calendar: null,
  });
  const coHost = await signInAs('co_host', [event]);
  expect((await coHost.get(`/api/admin/outbox/${id}`)).status).toBe(403);
});
