import { createEvent } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';

test("each change leaves one entry, with field names and none of the guest's details", async () => {
  const { db, owner } = await startApp();
  const event = await createEvent(db);
  const { body: guest } = await owner.post(`/api/admin/events/${event.id}/guests`, {
    name: 'Shirin',
  });
  const path = `/api/admin/guests/${guest.id}`;
  await owner.patch(path, { name: 'Shirin', email: 'shirin@example.com' });
  await owner.patch(path, { name: 'Shirin' });
  await owner.patch(path, { email: 'refused' });
  await owner.delete(path);
  await owner.post(`/api/admin/events/${event.id}/call-off`);

  const { body } = await owner.get('/api/admin/audit', { action: 'guest' });
  expect(body.items).toMatchObject([
    { action: 'guest.deleted', actor_id: owner.user.id, subject_id: guest.id },
    { action: 'guest.updated', details: { fields: ['email'] } },
    { action: 'guest.created', event_id: event.id },
  ]);
  expect(JSON.stringify(body.items.map(({ details }) => details))).not.toMatch(/shirin/i);
  expect((await owner.get('/api/admin/audit')).body.total).toBe(4);
});

test('the database refuses to edit the log', async () => {
  const { db } = await startApp();
  for (const statement of [
    "update audit_entry set action = ''",
    'delete from audit_entry',
    'truncate audit_entry',
  ]) {
    await expect(sql.raw(statement).execute(db)).rejects.toThrow('cannot be edited');
  }
});
