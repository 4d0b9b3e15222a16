import { createEvent, createGuest } from '@dawat/testing';
import { queueDueWaves } from '@dawat/worker';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

const REAL = { transport: { kind: 'smtp', url: 'smtp://127.0.0.1' } };
const WAVE = { kind: 'reminder', days_before: 3, time_of_day: '18:30', is_on: true };

async function setUp() {
  const app = await startApp({ mail: REAL });
  const event = await createEvent(app.db);
  const invitation = { status: 'accepted', party_size: 1 };
  await createGuest(app.db, event, { invitation });
  await createGuest(app.db, event, { invitation, email: null });
  const path = `/api/admin/events/${event.id}/reminders`;
  async function planAt(instant) {
    app.clock.set(instant);
    await queueDueWaves(app.context);
    return app.signInAs('co_host', [event]);
  }
  return { ...app, event, path, planAt, plan: (await app.owner.get(path)).body };
}

test("an event starts with two reminders and a follow-up that is off, on the event's clocks", async () => {
  const { plan } = await setUp();
  expect(plan.reach.reminder).toEqual({ by_mail: 1, without_mail: 1 });
  expect(plan.waves).toMatchObject([
    { kind: 'reminder', state: 'planned', goes_at: '2030-02-07T04:00:00.000Z' },
    { kind: 'nudge', state: 'off', goes_at: '2030-02-11T04:00:00.000Z' },
    { kind: 'reminder', state: 'planned', goes_at: '2030-02-13T04:00:00.000Z' },
  ]);
});

test('a wave is added, moved into quiet hours and removed, and each is audited', async () => {
  const { owner, path, db } = await setUp();
  const added = (await owner.post(path, WAVE)).body.waves[2];
  expect(added.goes_at).toBe('2030-02-11T12:30:00.000Z');
  const moved = await owner.patch(`${path}/${added.id}`, { time_of_day: '23:00' });
  expect(moved.body.waves[2].goes_at).toBe('2030-02-12T02:00:00.000Z');
  expect((await owner.delete(`${path}/${added.id}`)).body.waves).toHaveLength(3);
  const audit = await db.selectFrom('audit_entry').select('action').orderBy('action').execute();
  expect(audit.map(({ action }) => action)).toEqual([
    'reminder.added',
    'reminder.removed',
    'reminder.updated',
  ]);
});

test.each([
  ['days_before', 7],
  ['days_before', -1],
  ['days_before', 366],
  ['time_of_day', '24:00'],
  ['kind', 'thanks'],
])('%s of %s is refused by name', async (field, value) => {
  const { owner, path } = await setUp();
  expect(refusedFields(await owner.post(path, { ...WAVE, [field]: value }))).toEqual([field]);
});

test("a co-host cannot reach another event's waves, by either event's path", async () => {
  const { db, signInAs, path, plan } = await setUp();
  const theirs = await createEvent(db);
  const coHost = await signInAs('co_host', [theirs]);
  const { id } = plan.waves[0];
  expect((await coHost.get(path)).status).toBe(403);
  expect((await coHost.delete(`${path}/${id}`)).status).toBe(403);
  expect((await coHost.delete(`/api/admin/events/${theirs.id}/reminders/${id}`)).status).toBe(404);
});

test('a wave that has gone cannot be moved, nor sent again by removing and adding it', async () => {
  const { path, plan, planAt } = await setUp();
  const host = await planAt('2030-02-07T04:00:00Z');
  const wave = `${path}/${plan.waves[0].id}`;
  expect((await host.patch(wave, { days_before: 6 })).body.code).toBe('wave_gone');
  await host.delete(wave);
  const { body } = await host.post(path, { ...WAVE, days_before: 7 });
  expect(body.waves[0]).toMatchObject({ days_before: 7, state: 'gone' });
});

test('a new venue leaves a waiting wave to go, since its text is not yet written', async () => {
  const { event, path, planAt } = await setUp();
  const host = await planAt('2030-02-07T04:00:00Z');
  expect((await host.patch(`/api/admin/events/${event.id}`, { venue: 'Garden' })).status).toBe(200);
  expect((await host.get(path)).body.waves[0].mails).toEqual({ sent: 0, waiting: 1, not_sent: 0 });
});
