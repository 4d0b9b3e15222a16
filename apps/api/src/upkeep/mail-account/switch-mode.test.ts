import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { queueDueWaves } from '@dawat/worker';
import { expect, test, vi } from 'vitest';
import { keyOf, startApp } from '../../testing/app.ts';
import { pane, startWithGuests } from '../../testing/batches.ts';
import { FORM } from '../../testing/guest.ts';
import { ACCOUNT, startProvider, startSenderOf } from '../../testing/mail-account.ts';

const LIVE = { is_live: true };
const COMING = { status: 'accepted', party_size: 1, answered_at: '2030-01-01T00:00Z' };
const until = (check) => vi.waitUntil(check, { timeout: 45_000, interval: 20 });

const accept = ({ anyone }, { invitation }, more = '') =>
  anyone.post(`/i/${invitation.token}/rsvp`, `answer=accept&party_size=1${more}`, FORM);
const open = ({ anyone }, { invitation }) => anyone.post(`/i/${invitation.token}/opened`);

test('a connected account mails only its owner until the switch, and guests from then on', async () => {
  const app = await startWithGuests();
  const { owner, send, rows } = app;
  const smtp = await startProvider();
  startSenderOf(app);
  await owner.put(ACCOUNT, smtp.account);
  await send();
  await owner.post(`${app.eventPath}/test-mails`, {
    guest_id: app.guest_ids[0],
    message: pane('Hi'),
  });
  await until(async () => (await rows('outbox_mail')).length === 2);
  expect(await smtp.received(1)).toMatchObject([{ to: owner.user.email }]);

  expect((await owner.put(ACCOUNT, LIVE)).body).toMatchObject({ mode: 'live', is_live: true });
  await send({ batch_id: randomUUID() });
  expect(await smtp.received(3)).toHaveLength(3);
  expect(await rows('outbox_mail')).toHaveLength(2);
});

test('a changed account takes over in the middle of a batch, and each mail goes once', async () => {
  const app = await startWithGuests(Array(30).fill({}));
  const [first, second] = [await startProvider(), await startProvider('another')];
  const onTheWire = [];
  first.script.data = () => new Promise((resolve) => onTheWire.push(resolve));
  startSenderOf(app);
  startSenderOf(app);
  await app.owner.put(ACCOUNT, { ...first.account, rate_per_second: 500, ...LIVE });
  await app.send();
  await until(() => onTheWire.length === 8);

  await app.owner.put(ACCOUNT, second.account);
  for (const finish of onTheWire) finish();
  await until(async () => (await app.owner.get(app.batchPath)).body.done);
  expect([first.mails.length, second.mails.length]).toEqual([8, 22]);
  expect(new Set([...first.mails, ...second.mails].map(({ to }) => to)).size).toBe(30);
});

test('real mail is held in rehearsal and without the key, with the reason, and is not lost', async () => {
  const app = await startWithGuests();
  const { owner, context } = app;
  const smtp = await startProvider();
  const waitOf = async () => (await owner.get(app.batchPath)).body.wait?.reason;
  await owner.put(ACCOUNT, { ...smtp.account, ...LIVE });
  await app.send();
  await owner.put(ACCOUNT, { is_live: false });
  startSenderOf(app);
  // It was queued later, so the sender has passed the batch over by the time that it arrives.
  await owner.post(`${app.eventPath}/test-mails`, {
    guest_id: app.guest_ids[0],
    message: pane('Hi'),
  });
  await smtp.received(1);
  expect(await waitOf()).toBe('no_transport');
  expect((await owner.get(`${ACCOUNT}/switch`)).body.waiting_mail).toBe(2);

  Object.assign(context.mail.secretKey, keyOf('another'));
  await app.db.updateTable('sender').set({ mode: 'live' }).execute();
  expect((await owner.get('/api/admin/sender')).body.lacks_transport).toBe(true);
  expect(await waitOf()).toBe('no_transport');
  expect(smtp.mails).toHaveLength(1);
  await owner.put(ACCOUNT, { password: 'hunter2' });
  await smtp.received(3);
});

test.each(['http://127.0.0.1:3000', 'http://192.168.1.5:3000'])(
  'the switch is refused while links start with %s, and saves nothing',
  async (publicUrl) => {
    const { owner } = await startApp({ publicUrl });
    const account = { provider: 'smtp', host: 'mail.example.test', from: 'us@example.com' };
    for (const body of [LIVE, { ...account, ...LIVE }])
      expect((await owner.put(ACCOUNT, body)).body.code).toBe('links_are_dead');
    expect((await owner.get(ACCOUNT)).body).toMatchObject({
      provider: null,
      obstacle: { code: 'links_are_dead' },
    });
    const catcher = { ...account, host: '127.0.0.1', ...LIVE };
    expect((await owner.put(ACCOUNT, catcher)).body.mode).toBe('live');
  },
);

test('live without mail, nothing is rehearsed or queued, and a later account waits for its switch', async () => {
  const app = await startWithGuests([{}, {}, { email: null }]);
  const { owner, guests, rows, context, clock } = app;
  expect((await owner.put(ACCOUNT, LIVE)).body).toMatchObject({ mode: 'without_mail', ...LIVE });
  expect((await owner.get('/api/session')).body).toMatchObject({
    rehearsal: false,
    sends_mail: false,
  });
  expect((await app.compose()).body.code).toBe('no_mail_account');
  expect((await app.send()).body.code).toBe('no_mail_account');
  expect((await accept(app, guests[0])).status).toBe(303);

  const { steps } = (await owner.get('/api/admin/home')).body;
  expect(steps).toMatchObject([{ kind: 'invite_by_hand', count: 2 }]);
  expect((await owner.get('/api/admin/households', steps[0].filters)).body.total).toBe(2);

  const { body } = await owner.put(ACCOUNT, (await startProvider()).account);
  expect(body).toMatchObject({ mode: 'without_mail', is_live: false });
  expect((await owner.put(ACCOUNT, LIVE)).body.mode).toBe('live');
  expect((await owner.delete(ACCOUNT)).body).toMatchObject({ mode: 'without_mail', user: null });
  clock.set('2030-02-08T06:00Z');
  await queueDueWaves(context);
  expect([await rows('message_job'), await rows('wave_run')]).toEqual([[], []]);
});

test("the switch clears a rehearsal's answers, marks and messages, and nothing real", async () => {
  const app = await startWithGuests(
    ['Tried', 'Opened', 'Unticked', 'By hand', 'Shared', 'Rang', 'Corrected', 'Copied']
      .map((name) => ({ name }))
      .concat({ name: 'Earlier', invitation: COMING }),
  );
  const { owner, guests, rows, db } = app;
  const [tried, opened, unticked, byHand, shared, rang, corrected, copied, earlier] = guests;
  await app.send({ guest_ids: app.guest_ids.filter((id) => id !== copied.id) });
  const record = ({ id }, body) => owner.put(`/api/admin/guests/${id}/rsvp`, body);
  for (const guest of [tried, unticked, byHand, shared, corrected, copied, earlier])
    await accept(app, guest, '&message=Hello');
  for (const guest of [opened, rang]) await open(app, guest);
  const mark = { channel: 'whatsapp', purpose: 'invitation', marked_at: app.clock.now() };
  await db
    .insertInto('hand_mark')
    .values({ ...mark, invitation_id: byHand.invitation.id })
    .execute();
  // The link that the household was given is another event's.
  await createGuest(db, await createEvent(db), {
    household_id: shared.household_id,
    invitation: { link_shared_at: app.clock.now() },
  });
  for (const guest of [rang, corrected])
    expect((await record(guest, { status: 'declined' })).status).toBe(200);

  const { body } = await owner.get(`${ACCOUNT}/switch`);
  expect(body).toMatchObject({ answers: [{ name: 'Tried' }, { name: 'Unticked' }], opened: 1 });
  const before = await rows('invitation');
  const clear_answers = app.guest_ids.filter((id) => id !== unticked.id);
  expect((await owner.put(ACCOUNT, { ...LIVE, clear_answers })).status).toBe(200);

  for (const after of await rows('invitation')) {
    const was = before.find(({ id }) => id === after.id);
    const { token: _, ...untouched } =
      [tried, opened].find(({ id }) => id === after.guest_id)?.invitation ?? was;
    expect(after).toEqual({ ...untouched, is_rehearsed: false });
  }

  // What was kept is real from now on, and so is what comes while live.
  await accept(app, opened);
  await owner.put(ACCOUNT, { is_live: false });
  expect((await owner.get(`${ACCOUNT}/switch`)).body).toMatchObject({ answers: [], opened: 0 });
});

test.each([
  [true, 1],
  [false, 0],
])('an overdue reminder is announced, and with %s, %i goes', async (send_due_reminders, count) => {
  const event = { starts_at: '2030-01-15T13:30Z' };
  const app = await startWithGuests([{ invitation: COMING }], { event });
  const { owner } = app;
  await owner.put(ACCOUNT, (await startProvider()).account);
  await queueDueWaves(app.context);
  expect((await owner.get(`${ACCOUNT}/switch`)).body.reminders).toEqual([
    { event_title: 'Walima', kind: 'reminder', days_before: 7, guests: 1 },
  ]);
  expect((await owner.put(ACCOUNT, LIVE)).body.code).toBe('reminders_due');
  expect((await owner.put(ACCOUNT, { ...LIVE, send_due_reminders })).status).toBe(200);
  await queueDueWaves(app.context);
  expect((await app.rows('message_job')).filter(({ rehearsal }) => !rehearsal)).toHaveLength(count);
});

test('an answer on the computer that runs Dawat is a rehearsal, even with no mail before it', async () => {
  const app = await startApp({ publicUrl: 'http://localhost:3000' });
  await accept(app, await createGuest(app.db, await createEvent(app.db)));
  expect((await app.owner.get(`${ACCOUNT}/switch`)).body.answers).toHaveLength(1);
});
