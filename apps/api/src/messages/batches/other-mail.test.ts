import { randomUUID } from 'node:crypto';
import { PRIORITY, startSender } from '@dawat/worker';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { pane, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

async function start(mail, guests) {
  const app = await startWithGuests(guests, { mail });
  const { owner, eventPath, db, clock } = app;
  const compose = async (kind) =>
    (await owner.post(`${eventPath}/send-batches/compose`, { guest_ids: app.guest_ids, kind }))
      .body;
  return {
    ...app,
    compose,
    audience: async (audience) =>
      (await owner.get(`${eventPath}/send-batches/audience`, { audience })).body.guest_ids,
    async deliver(kind, changes) {
      clock.advanceSeconds(60);
      const { messages } = await compose(kind);
      const answer = await app.send({ batch_id: randomUUID(), kind, messages, ...changes });
      await db
        .updateTable('message_job')
        .set({ status: 'sent', finished_at: clock.now() })
        .where('status', '=', 'queued')
        .execute();
      clock.advanceSeconds(60);
      return answer.body;
    },
  };
}

test('an invitation reaches pending guests, who are not offered for a second while it waits', async () => {
  const { audience, send } = await start(REAL_MAIL);
  const { body } = await send({ guest_ids: await audience('not_invited') });
  expect(body.queued).toBe(2);
  expect(body.excluded).toEqual({ no_address: 0, hard_bounce: 0, opted_out: 0 });
  expect(await audience('not_invited')).toEqual([]);
});

test.for([
  ['real mail', REAL_MAIL],
  ['a rehearsal', undefined],
])('in %s no other template reaches the uninvited', async ([, mail]) => {
  const { deliver, guest_ids, audience, owner } = await start(mail);
  await deliver('invitation', { guest_ids: [guest_ids[0]] });
  expect(await audience('unanswered')).toEqual([guest_ids[0]]);
  for (const kind of ['nudge', 'reminder', 'change', 'thanks']) {
    expect(await deliver(kind)).toMatchObject({ queued: 1, excluded: { not_invited: 1 } });
    expect((await owner.get('/api/admin/send-batches', { kind })).body.items).toMatchObject([
      { kind },
    ]);
  }
});

test('a change notice tells a guest however it is worded, and other mail does not', async () => {
  const { deliver, owner, eventPath, audience } = await start(REAL_MAIL);
  await deliver('invitation');
  await owner.patch(eventPath, { venue: 'Garden Hall' });
  await deliver('thanks');
  await deliver('reminder');
  expect(await audience('not_yet_told')).toHaveLength(2);
  await deliver('change', { messages: { en: { single: pane('Sorry') } } });
  expect(await audience('not_yet_told')).toEqual([]);
});

test('a batch approved as a rehearsal is refused once mail is real', async () => {
  const { send, rows } = await start(REAL_MAIL);
  expect((await send({ rehearsal: true })).body.code).toBe('switched_meanwhile');
  expect(await rows('message_job')).toEqual([]);
  expect((await send({ rehearsal: false })).status).toBe(202);
});

test('text composed before a move is refused', async () => {
  const { compose, owner, eventPath, send, rows } = await start(REAL_MAIL);
  const { calendar_sequence } = await compose();
  await owner.patch(eventPath, { venue: 'Garden Hall' });
  expect(await send({ calendar_sequence })).toMatchObject({
    status: 409,
    body: { code: 'details_changed' },
  });
  expect(await rows('message_job')).toEqual([]);
});

test('a called-off event sends only the news of that', async () => {
  const { deliver, db, clock, compose } = await start(REAL_MAIL);
  await deliver('invitation');
  await db.updateTable('event').set({ called_off_at: clock.now() }).execute();
  expect((await compose('change')).messages.en.single.subject).toMatch(/^Called off/);
  expect(await deliver('change')).toMatchObject({ queued: 2 });
  expect(await compose('reminder')).toMatchObject({ code: 'event_called_off' });
});

test('a double click on a single send is one mail, ahead of batches, and exclusion is explained', async () => {
  const { owner, guest_ids, rows } = await start(REAL_MAIL, [{}, { email: null }]);
  const send = (id, nonce) =>
    owner.post(`/api/admin/guests/${id}/send`, { nonce, message: pane('Come') });
  const nonce = randomUUID();
  await Promise.all([send(guest_ids[0], nonce), send(guest_ids[0], nonce)]);
  expect(await send(guest_ids[1], randomUUID())).toMatchObject({
    status: 409,
    body: { code: 'no_address' },
  });
  expect(await rows('message_job')).toMatchObject([{ priority: PRIORITY.awaited }]);
});

test.each([
  ['called off', 'delete', 'post'],
  ['put back on', 'post', 'delete'],
])('news that was in hand as the event was %s does not go later', async (_, before, then) => {
  const { context, databaseUrl, db, owner, eventPath, deliver, send, rows } = await start(
    undefined,
    [{}],
  );
  await deliver('invitation');
  await owner[before](`${eventPath}/call-off`);
  await send({ kind: 'change' });
  const setNews = (fields) =>
    db.updateTable('message_job').set(fields).where('kind', '=', 'change').execute();
  await setNews({ status: 'sending', lease_until: new Date() });
  expect((await owner[then](`${eventPath}/call-off`)).status).toBe(200);
  await setNews({ status: 'queued', lease_until: null });

  onTestFinished(startSender({ ...context, databaseUrl, log: pino({ level: 'error' }) }).stop);
  const news = async () => (await rows('message_job')).find(({ kind }) => kind === 'change');
  await expect.poll(async () => (await news()).finished_at, { timeout: 45_000 }).not.toBeNull();
  expect((await news()).status).toBe('skipped');
});

test('calling an event off stops its waiting thanks', async () => {
  const { owner, eventPath, deliver, send, rows } = await start(REAL_MAIL, [{}]);
  await deliver('invitation');
  await send({ kind: 'thanks' });
  await owner.post(`${eventPath}/call-off`);
  expect((await rows('message_job')).find(({ kind }) => kind === 'thanks').status).toBe('skipped');
});
