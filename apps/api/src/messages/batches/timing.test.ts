import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../../testing/app.ts';
import { MESSAGES, REAL_MAIL, startWithGuests } from '../../testing/batches.ts';

// It is noon on 10 January in Dhaka.
const NIGHT = '2030-01-10T23:00+06:00';
const MORNING = new Date('2030-01-11T08:00+06:00');

const start = (guests, event, dailyCap) =>
  startWithGuests(Array(guests).fill({}), { event, mail: { ...REAL_MAIL, dailyCap } });

const compose = async ({ owner, eventPath, guest_ids }, options = {}) =>
  (await owner.post(`${eventPath}/send-batches/compose`, { guest_ids, ...options })).body;

const markInvited = ({ db, guests }, marked_at) =>
  db
    .insertInto('hand_mark')
    .values(
      guests.map(({ invitation }) => ({
        invitation_id: invitation.id,
        purpose: 'invitation',
        channel: 'sms',
        marked_at,
      })),
    )
    .execute();

test('the composer counts who would be mailed after the deadline, and who not before the start', async () => {
  const event = { rsvp_deadline: '2030-01-12T00:00+06:00', starts_at: '2030-01-13T11:00+06:00' };
  expect(await compose(await start(30, event, 10))).toMatchObject({
    daily_cap: { per_day: 9, today: 9, days: 4 },
    timing: { after_deadline: 9, too_late: 3, last_leaves_at: '2030-01-13T06:03:00.200Z' },
  });
  expect(await compose(await start(30, event))).toMatchObject({
    daily_cap: null,
    timing: { after_deadline: 0, too_late: 0 },
  });
});

test('the forecast waits for mail that is needed sooner, and not for mail that is needed later', async () => {
  const app = await start(5, { starts_at: '2030-01-20T19:00+06:00' }, 10);
  const { db, owner } = app;
  const other = await createEvent(db, { starts_at: '2030-03-01T19:00+06:00' });
  const guests = await Promise.all(Array.from({ length: 8 }, () => createGuest(db, other)));
  await owner.post(`/api/admin/events/${other.id}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: guests.map(({ id }) => id),
    messages: MESSAGES,
  });
  expect((await compose(app)).daily_cap).toBeNull();
  await owner.patch(`/api/admin/events/${other.id}`, { rsvp_deadline: '2030-01-15' });
  expect((await compose(app)).daily_cap).toEqual({ per_day: 9, today: 1, days: 2 });
  await markInvited(app, '2030-01-01');
  expect((await compose(app, { kind: 'change' })).daily_cap).toMatchObject({ today: 2 });
});

test('news of a change is forecast from the reserved tenth, past invitations that wait', async () => {
  const app = await start(2, { starts_at: '2030-03-01T19:00+06:00' }, 20);
  const near = await createEvent(app.db, { starts_at: '2030-01-20T19:00+06:00' });
  const guests = await Promise.all(Array.from({ length: 40 }, () => createGuest(app.db, near)));
  await app.owner.post(`/api/admin/events/${near.id}/send-batches`, {
    batch_id: randomUUID(),
    guest_ids: guests.map(({ id }) => id),
    messages: MESSAGES,
  });
  await markInvited(app, '2030-01-01');
  expect((await compose(app, { kind: 'change' })).daily_cap).toBeNull();
  expect((await compose(app)).daily_cap).toMatchObject({ today: 0, days: 3 });
});

test('a place under the cap that comes free at night is used in the morning', async () => {
  const app = await start(1, { starts_at: '2030-01-11T07:00+06:00' }, 1);
  const counted = { claim_id: randomUUID(), job_id: randomUUID(), counts_until: NIGHT };
  await app.db.insertInto('daily_mail').values(counted).execute();
  expect((await compose(app)).timing).toMatchObject({
    last_leaves_at: MORNING.toISOString(),
    too_late: 1,
  });
});

test('a follow-up is refused once every form is closed, but reaches a guest invited late', async () => {
  const app = await start(2, { rsvp_deadline: '2030-01-09T23:59+06:00' });
  await markInvited(app, '2030-01-01');
  expect((await compose(app, { kind: 'nudge' })).timing.too_late).toBe(2);
  expect(await app.send({ kind: 'nudge' })).toMatchObject({
    status: 409,
    body: { code: 'answers_closed' },
  });
  await markInvited({ ...app, guests: app.guests.slice(1) }, '2030-01-09');
  expect((await compose(app, { kind: 'nudge' })).timing.too_late).toBe(1);
  expect((await app.send({ kind: 'nudge' })).status).toBe(202);
});

test('a batch can wait for the morning, and then be sent at once after all', async () => {
  const { clock, owner, send, rows, batchPath } = await start(2);
  clock.set(NIGHT);
  expect(refusedFields(await send({ wait_for_morning: true, override_quiet_hours: true }))).toEqual(
    ['wait_for_morning'],
  );
  expect((await send({ wait_for_morning: true })).body.queued).toBe(2);
  const held = { run_at: MORNING, override_quiet_hours: false };
  expect(await rows('message_job')).toMatchObject([held, held]);
  expect((await owner.get(batchPath)).body.wait).toEqual({
    reason: 'quiet_hours',
    until: MORNING.toISOString(),
  });

  for (const _ of [1, 2]) expect((await owner.post(`${batchPath}/send-now`)).body.wait).toBeNull();
  const due = { run_at: clock.now(), override_quiet_hours: true, reason: null };
  expect(await rows('message_job')).toMatchObject([due, due]);
  expect((await rows('audit_entry')).map(({ action }) => action)).toEqual([
    'batch.recorded',
    'batch.released',
  ]);
});

test('waiting for the morning means at once by day, and is refused if morning is too late', async () => {
  const { clock, send, rows } = await start(1, { starts_at: '2030-01-11T07:00+06:00' });
  await send({ wait_for_morning: true });
  expect(await rows('message_job')).toMatchObject([{ run_at: clock.now(), reason: null }]);
  clock.set(NIGHT);
  const { body } = await send({ batch_id: randomUUID(), wait_for_morning: true });
  expect(body.code).toBe('too_late_by_morning');
});
