import { createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { setUpQueue } from '../testing/queue.ts';
import { queueDueWaves } from './queue-waves.ts';

// The event starts on 14 February at 19:30 in Dhaka.
const WEEK_BEFORE = '2030-02-07T10:00+06:00';
const DAY_BEFORE = '2030-02-13T10:00+06:00';
const START = '2030-02-14T19:30+06:00';
const COMING = { invitation: { status: 'accepted', party_size: 1 } };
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
        .where('wave_run_id', 'is not', null)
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
      invitation_id: guest.invitation.id,
      audience: 'accepted',
      body_text: null,
      override_quiet_hours: false,
    },
  ]);
  expect(await planAt(DAY_BEFORE)).toHaveLength(3);
});

test('a sender plans by itself, and words the mail with the venue and link of the moment', async () => {
  const { db, event, guest, clock, start, change, planAt, reaches } = await setUp();
  const [job] = await planAt(WEEK_BEFORE);
  await change('event', event, { venue: 'Garden Hall' });
  await change('invitation', guest.invitation, { token: 'N'.repeat(22), link_version: 2 });
  const sender = start();
  await reaches(job, { status: 'sent' });
  await sender.stop();
  const mails = () => db.selectFrom('outbox_mail').select('text').execute();
  expect((await mails())[0].text).toMatch(/Garden Hall.*\/i\/N{22}/s);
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

test('a nudge is for the invited who have not answered, until answers close', async () => {
  const world = await setUp({ rsvp_deadline: '2030-02-04T12:00+06:00' });
  const invited = await world.queue({ status: 'sent' });
  await world.queue({ status: 'sent', rehearsal: true });
  await world.queue({ status: 'sent', guest: COMING });
  expect(await world.planAt('2030-02-01T10:00+06:00')).toEqual([]);
  await world.setWaves('nudge', { is_on: true });
  const jobs = await world.planAt('2030-02-01T10:00+06:00');
  expect(jobs).toMatchObject([
    { invitation_id: invited.guest.invitation.id, audience: 'unanswered' },
  ]);
  world.clock.set('2030-02-04T12:00+06:00');
  world.start();
  await world.reaches(jobs[0], { status: 'skipped', reason: 'wave_too_late' });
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
