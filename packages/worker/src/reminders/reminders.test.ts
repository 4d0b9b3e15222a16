import { NewerSchemaError } from '@dawat/db';
import { createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { IS_OF_WAVE } from '../about.ts';
import { endLinks } from '../links.ts';
import { setUpQueue, until } from '../testing/queue.ts';
import { queueDueWaves } from './queue-waves.ts';
import { startPlanner } from './start-planner.ts';

// The event starts on 14 February at 19:30 in Dhaka.
const WEEK_BEFORE = '2030-02-07T10:00+06:00';
const DAY_BEFORE = '2030-02-13T10:00+06:00';
const START = '2030-02-14T19:30+06:00';
const COMING = { invitation: { status: 'accepted', party_size: 1 } };
const WEEK_WAVE = { kind: 'reminder', days_before: 7, time_of_day: '10:00', is_on: true };
const REAL = { kind: 'smtp', url: 'smtp://127.0.0.1' };

async function setUp(eventFields = {}) {
  const queue = await setUpQueue({ event: eventFields });
  const { db, event, clock } = queue;
  return {
    ...queue,
    guest: await createGuest(db, event, COMING),
    setWaves: (kind, fields) =>
      db.updateTable('reminder_wave').set(fields).where('kind', '=', kind).execute(),
    /** Runs a planner at that time, and gives every job of a wave so far. */
    async planAt(instant, transport = null) {
      clock.set(instant);
      await queueDueWaves(queue.context(transport));
      return db
        .selectFrom('message_job')
        .selectAll()
        .where(IS_OF_WAVE)
        .orderBy('created_at')
        .execute();
    },
  };
}

test('several planners send one wave, to those who had accepted by then', async () => {
  const { db, event, guest, planAt } = await setUp();
  await createGuest(db, event);
  expect(await planAt('2030-02-07T09:59+06:00')).toEqual([]);
  await Promise.all([1, 2, 3].map(() => planAt(WEEK_BEFORE)));
  await createGuest(db, event, COMING);
  expect(await planAt('2030-02-08T10:00+06:00')).toMatchObject([
    {
      token: guest.invitation.token,
      kind: 'reminder',
      body_text: null,
      override_quiet_hours: false,
    },
  ]);
  expect(await planAt(DAY_BEFORE)).toHaveLength(3);
});

test('a sender plans by itself, and words the mail with the venue and link of the moment', async () => {
  const { db, event, clock, start, change, planAt, reaches } = await setUp();
  const [job] = await planAt(WEEK_BEFORE);
  await change('event', event, { venue: 'Garden Hall' });
  await endLinks(db, sql`true`, 'replacement', clock.now());
  const { token } = await db
    .selectFrom('link')
    .select('token')
    .where('ended_by', 'is', null)
    .executeTakeFirstOrThrow();
  const sender = start();
  await reaches(job, { status: 'sent' });
  await sender.stop();
  const mails = () => db.selectFrom('outbox_mail').select('text').execute();
  expect((await mails())[0].text).toMatch(new RegExp(`Garden Hall.*/i/${token}`, 's'));
  clock.set(DAY_BEFORE);
  start();
  await expect.poll(mails, { timeout: 45_000 }).toHaveLength(2);
});

test('a server that was down until after the event sends no stale reminder', async () => {
  const { planAt } = await setUp();
  expect(await planAt(START)).toEqual([]);
});

test('after an outage, only the newest wave goes, even if it is then switched off', async () => {
  const { db, planAt } = await setUp();
  expect(await planAt('2030-02-13T09:00+06:00')).toEqual([]);
  expect(await planAt(DAY_BEFORE)).toHaveLength(1);
  await db
    .updateTable('reminder_wave')
    .set({ is_on: false })
    .where('days_before', '=', 1)
    .execute();
  expect(await planAt(DAY_BEFORE)).toHaveLength(1);
});

test.each([
  [
    'a cancellation',
    'not_coming',
    (w) => w.change('invitation', w.guest.invitation, { status: 'cancelled', party_size: null }),
  ],
  ['the day of a newer wave', 'wave_too_late', (w) => w.clock.set('2030-02-13T08:00+06:00')],
  ['the start', 'wave_too_late', (w) => w.clock.set(START)],
  [
    'a new date',
    'wave_moved',
    (w) => w.change('event', w.event, { starts_at: '2030-03-14T13:30Z' }),
  ],
  ['switching it off', 'wave_stopped', (w) => w.setWaves('reminder', { is_on: false })],
  ['removing it', 'wave_stopped', (w) => w.db.deleteFrom('reminder_wave').execute()],
])('%s stops a reminder that was queued in time', async (_, reason, happen) => {
  const world = await setUp();
  const [job] = await world.planAt(WEEK_BEFORE);
  await happen(world);
  world.start();
  await world.reaches(job, { status: 'skipped', reason });
});

test('a wave goes again for a new date, but not for a new hour or a date changed back', async () => {
  const { event, change, planAt } = await setUp();
  await planAt(WEEK_BEFORE);
  await change('event', event, { starts_at: '2030-02-14T12:00Z' });
  expect(await planAt(WEEK_BEFORE)).toHaveLength(1);
  await change('event', event, { starts_at: '2030-02-16T12:00Z' });
  expect(await planAt('2030-02-08T10:00+06:00')).toHaveLength(1);
  expect(await planAt('2030-02-09T10:00+06:00')).toHaveLength(2);
  await change('event', event, { starts_at: START });
  expect(await planAt('2030-02-10T10:00+06:00')).toHaveLength(2);
});

test('a wave that a new date makes overdue leaves time to correct the date', async () => {
  const { planAt } = await setUp({ time_changed_at: '2030-02-10T12:00+06:00' });
  expect(await planAt('2030-02-10T12:14+06:00')).toEqual([]);
  expect(await planAt('2030-02-10T12:15+06:00')).toHaveLength(1);
});

test('a follow-up is for the invited who have not answered, until answers close', async () => {
  const world = await setUp({ rsvp_deadline: '2030-02-04T12:00+06:00' });
  const invited = await world.queue({ status: 'sent' });
  await world.queue({ status: 'sent', rehearsal: true });
  await world.queue({ status: 'sent', guest: COMING });
  expect(await world.planAt('2030-02-01T10:00+06:00')).toEqual([]);
  await world.setWaves('nudge', { is_on: true });
  const jobs = await world.planAt('2030-02-01T10:00+06:00');
  expect(jobs).toMatchObject([{ token: invited.guest.invitation.token, kind: 'nudge' }]);
  world.clock.set('2030-02-04T12:00+06:00');
  world.start();
  await world.reaches(jobs[0], { status: 'skipped', reason: 'answers_closed' });
});

/** A guest who was nudged on 1 February, three days before the deadline. */
async function setUpFollowedUp() {
  const world = await setUp({ rsvp_deadline: '2030-02-04T23:59+06:00' });
  await world.db.deleteFrom('reminder_wave').where('kind', '=', 'reminder').execute();
  await world.queue({ status: 'sent' });
  await world.setWaves('nudge', { is_on: true });
  const [job] = await world.planAt('2030-02-01T10:00+06:00');
  const closeOn = (day) =>
    world.change('event', world.event, { rsvp_deadline: `2030-02-${day}T23:59+06:00` });
  return { ...world, job, closeOn };
}

test('a follow-up waits until the invitation is a day old', async () => {
  const { db, queue, setWaves, planAt } = await setUp({ rsvp_deadline: '2030-02-04T23:59+06:00' });
  await db.deleteFrom('reminder_wave').where('kind', '=', 'reminder').execute();
  await setWaves('nudge', { is_on: true });
  await queue({ status: 'sent', finished_at: '2030-02-01T09:57+06:00' });
  expect(await planAt('2030-02-01T10:00+06:00')).toEqual([]);
  expect(await planAt('2030-02-02T10:00+06:00')).toHaveLength(1);
});

test('a deadline that moves by a day or two repeats no follow-up, and drops none that waits', async () => {
  const { job, closeOn, planAt, start, reaches } = await setUpFollowedUp();
  for (const [day, at] of [
    ['03', '01'],
    ['05', '02'],
    ['06', '03'],
  ]) {
    await closeOn(day);
    expect(await planAt(`2030-02-${at}T11:00+06:00`)).toHaveLength(1);
  }
  start();
  await reaches(job, { status: 'sent' });
});

test('a deadline that is put off by a week brings the follow-up again', async () => {
  const { closeOn, planAt } = await setUpFollowedUp();
  await closeOn('11');
  expect(await planAt('2030-02-07T10:00+06:00')).toHaveLength(1);
  expect(await planAt('2030-02-08T10:00+06:00')).toHaveLength(2);
  await closeOn('10');
  expect(await planAt('2030-02-08T11:00+06:00')).toHaveLength(2);
});

test('an earlier deadline does not bring a second follow-up up to the day of the first', async () => {
  const { db, event, closeOn, planAt } = await setUpFollowedUp();
  const second = { ...WEEK_WAVE, kind: 'nudge', days_before: 1, event_id: event.id };
  await db.insertInto('reminder_wave').values(second).execute();
  await closeOn('02');
  expect(await planAt('2030-02-01T11:00+06:00')).toHaveLength(1);
  expect(await planAt('2030-02-02T10:00+06:00')).toHaveLength(2);
});

test('a wave that finds nobody is not spent, and goes at its hour to all who have accepted by then', async () => {
  const { db, event, guest, planAt } = await setUp();
  await db.deleteFrom('place').where('id', '=', guest.id).execute();
  for (const day of ['09', '10']) await planAt(`2030-02-${day}T15:00+06:00`);
  expect(await db.selectFrom('wave_run').select('id').execute()).toEqual([]);
  await createGuest(db, event, COMING);
  expect(await planAt('2030-02-10T15:01+06:00')).toEqual([]);
  await createGuest(db, event, COMING);
  expect(await planAt('2030-02-11T10:00+06:00')).toHaveLength(2);
});

test('a change that was made while the clock ran ahead holds up no wave', async () => {
  const { planAt } = await setUp({ time_changed_at: '2030-03-01T12:00+06:00' });
  expect(await planAt(WEEK_BEFORE)).toHaveLength(1);
});

test('a rehearsed wave does not use up the real one', async () => {
  const { planAt } = await setUp();
  await planAt(WEEK_BEFORE);
  expect(await planAt('2030-02-07T11:00+06:00', REAL)).toMatchObject([
    { rehearsal: true },
    { rehearsal: false },
  ]);
});

test.each([
  [{ is_sample: true }, [{ rehearsal: true }]],
  [{ called_off_at: '2030-01-01' }, []],
  [{ host_name_1: 'Set host name' }, []],
])('with a transport, an event with %o queues %o', async (fields, jobs) => {
  const { planAt } = await setUp(fields);
  expect(await planAt(WEEK_BEFORE, REAL)).toMatchObject(jobs);
});

const moveTo = (starts_at) => (w) => w.change('event', w.event, { starts_at });
const switchTo = (is_on) => (w) => w.setWaves('reminder', { is_on });
const callOff = (called_off_at) => (w) => w.change('event', w.event, { called_off_at });

test.each([
  ['the date is changed back', moveTo('2030-03-14T13:30Z'), moveTo(START)],
  ['it is switched on again', switchTo(false), switchTo(true)],
  ['the event is put back on', callOff(WEEK_BEFORE), callOff(null)],
  [
    'it is removed and added',
    (w) => w.db.deleteFrom('reminder_wave').execute(),
    (w) =>
      w.db
        .insertInto('reminder_wave')
        .values({ ...WEEK_WAVE, event_id: w.event.id })
        .execute(),
  ],
])('when %s, a wave reaches those whom it missed, and only those', async (_, stop, undo) => {
  const world = await setUp();
  await createGuest(world.db, world.event, COMING);
  const [reached, missed] = await world.planAt(WEEK_BEFORE);
  await world.change('message_job', reached, { status: 'sent' });
  await stop(world);
  const sender = world.start();
  await world.reaches(missed, { status: 'skipped' });
  await sender.stop();
  await world.planAt(WEEK_BEFORE);
  expect((await world.read(missed)).status).toBe('skipped');

  await undo(world);
  expect(await world.planAt(WEEK_BEFORE)).toHaveLength(2);
  expect(await world.read(missed)).toMatchObject({ status: 'queued', finished_at: null });
  expect((await world.read(reached)).status).toBe('sent');
  world.start();
  await world.reaches(missed, { status: 'sent' });
});

test.each([
  ['skipped', ['queued', 'skipped']],
  ['sent', ['sent', 'skipped']],
])('a resumed wave gives merged guests one mail, if the other was %s', async (status, after) => {
  const { db, event, guest, change, planAt } = await setUp();
  await createGuest(db, event, COMING);
  const [kept, merged] = await planAt(WEEK_BEFORE);
  await db.updateTable('message_guest').set({ guest_id: guest.id }).execute();
  const stopped = { status: 'skipped', reason: 'wave_moved' };
  await change('message_job', kept, { ...stopped, status });
  await change('message_job', merged, stopped);
  await planAt(WEEK_BEFORE);
  expect((await planAt(WEEK_BEFORE)).map((job) => job.status).sort()).toEqual(after);
});

test.each(['invitation', 'reminder'])(
  "a batch's %s that is held up until the start does not go",
  async (kind) => {
    const { queue, clock, start, reaches } = await setUp({
      rsvp_deadline: '2030-02-04T12:00+06:00',
    });
    const heldUp = await queue({ kind, rehearsal: true });
    clock.set(START);
    const meant = await queue({ kind, rehearsal: true });
    start();
    await reaches(meant, { status: 'sent' });
    expect(await reaches(heldUp, { finished_at: clock.now() })).toMatchObject({
      status: 'skipped',
      reason: 'held_too_long',
    });
  },
);

test('no wave is queued under a newer schema', async () => {
  const { db, planAt } = await setUp();
  await db
    .insertInto('kysely_migration')
    .values({ name: '999_newer', timestamp: '2099' })
    .execute();
  await expect(planAt(WEEK_BEFORE)).rejects.toThrow(NewerSchemaError);
  expect(await db.selectFrom('wave_run').select('id').execute()).toEqual([]);
});

test('a planner that keeps failing logs once, and again only after it has recovered', async () => {
  const { db, context, logged } = await setUp();
  const isFailing = [true, true, true, false, false, true, true];
  const clock = {
    now() {
      if (isFailing.shift()) throw new Error('Out of order.');
      return new Date(START);
    },
  };
  const { stop } = startPlanner({ ...context(null), db, clock }, 1);
  await until(() => isFailing.length === 0);
  await stop();
  expect(logged).toHaveLength(2);
});
