import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

test("answering a sample's invitation does not end the checklist", async () => {
  const { db, owner } = await startApp();
  const invitation = { status: 'declined', answered_at: '2030-01-05T10:00Z' };
  const hasInvited = async () => (await owner.get('/api/admin/checklist')).body.has_invited;
  await createGuest(db, await createEvent(db, { is_sample: true }), { invitation });
  expect(await hasInvited()).toBe(false);
  await createGuest(db, await createEvent(db), { invitation });
  expect(await hasInvited()).toBe(true);
});
