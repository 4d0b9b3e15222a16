import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';

const FORM = { 'content-type': 'application/x-www-form-urlencoded' };

async function start() {
  const app = await startApp();
  const { db, owner, anyone, clock } = app;
  const [mehndi, walima] = [await createEvent(db), await createEvent(db)];
  async function write({ invitation }, fields) {
    clock.advanceSeconds(60);
    const form = new URLSearchParams({ answer: 'accept', ...fields }).toString();
    expect((await anyone.post(`/i/${invitation.token}/rsvp`, form, FORM)).status).toBe(303);
  }
  const list = async (who = owner, query = {}) =>
    (await who.get('/api/admin/guest-messages', query)).body.items;
  const texts = async (...asked) => (await list(...asked)).map(({ text }) => text);
  const unread = (who) => texts(who, { is_read: false });
  async function mark(shown, is_read = true, who = owner) {
    const messages = shown.map(({ household_id, digest }) => ({ household_id, digest }));
    expect((await who.post('/api/admin/read-marks', { messages, is_read })).status).toBe(204);
  }
  const rina = await createGuest(db, walima, { name: 'Rina' });
  return { ...app, mehndi, walima, rina, write, list, texts, unread, mark };
}

test('messages and written answers are listed newest first, and once for several events', async () => {
  const { db, owner, mehndi, walima, rina, write, list, texts, signInAs } = await start();
  const asked = { kind: 'text', label_en: 'Any needs?' };
  const { body: needs } = await owner.post(`/api/admin/events/${walima.id}/questions`, asked);
  const babul = await createGuest(db, walima, { name: 'Babul' });
  await write(rina, { message: 'Mubarak!' });
  await write(await createGuest(db, mehndi, { household_id: rina.household_id }), {
    message: 'Mubarak!',
  });
  await write(babul, { [`q_${needs.id}`]: 'Need a wheelchair' });

  expect(await list()).toMatchObject([
    { name: 'Babul', question: 'Any needs?', text: 'Need a wheelchair', is_read: false },
    { name: 'Rina', question: null, text: 'Mubarak!', event_ids: [mehndi.id, walima.id].sort() },
  ]);
  expect(await texts(owner, { limit: 1, offset: 1 })).toEqual(['Mubarak!']);
  expect(await list(await signInAs('co_host', [mehndi]))).toMatchObject([
    { text: 'Mubarak!', event_ids: [mehndi.id] },
  ]);
  expect(await list(await signInAs('co_host'))).toEqual([]);

  await write(rina, { message: 'We will be late' });
  await write(babul, { answer: 'decline' });
  expect(await texts()).toEqual(['We will be late', 'Mubarak!']);
});

test('a message is as new as its words, whatever happens to the answer', async () => {
  const { db, walima, rina, write, texts } = await start();
  await write(rina, { message: 'First' });
  await write(await createGuest(db, walima), { answer: 'unsure', message: 'Second' });
  await write(rina, { answer: 'decline', message: 'First' });
  expect(await texts()).toEqual(['Second', 'First']);
});

test('each teammate has their own marks, which can be undone, and new words are unread', async () => {
  const { walima, rina, write, list, unread, mark, signInAs } = await start();
  const aunt = await signInAs('co_host', [walima]);
  await write(rina, { message: 'Need a wheelchair' });
  const first = await list();
  await Promise.all([mark(first), mark(first)]);
  expect([await unread(), await unread(aunt)]).toEqual([[], ['Need a wheelchair']]);
  await mark(first, false);
  expect(await unread()).toEqual(['Need a wheelchair']);
  await mark(first);

  await write(rina, { message: 'No wheelchair after all' });
  await mark(first, true, aunt);
  expect([await unread(), await unread(aunt)]).toEqual(Array(2).fill(['No wheelchair after all']));
  await mark(await list());
  await write(rina, { message: 'Need a wheelchair' });
  expect([await unread(), await unread(aunt)]).toEqual(Array(2).fill(['Need a wheelchair']));
});

test('a mark survives a merge and an undone deletion, and goes with an erasure', async () => {
  const { db, owner, mehndi, rina, write, list, mark } = await start();
  await write(rina, { message: 'Need a wheelchair' });
  await mark(await list());
  const { household_id } = await createGuest(db, mehndi, { name: 'Rina Khala' });
  await owner.post('/api/admin/merges', { keep_id: household_id, merge_id: rina.household_id });
  const path = `/api/admin/households/${household_id}`;
  await owner.delete(path);
  expect(await list()).toEqual([]);
  await owner.post(`${path}/restoration`);
  expect(await list()).toMatchObject([{ household_id, is_read: true }]);

  await owner.delete(`${path}?erase=true`);
  expect(await db.selectFrom('read_message').selectAll().execute()).toEqual([]);
});
