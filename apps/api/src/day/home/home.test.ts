import { randomUUID } from 'node:crypto';
import { HOST_NAME_PLACEHOLDER } from '@dawat/domain';
import { createEvent, createGuest, createHousehold } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { MESSAGES, REAL_MAIL } from '../../testing/batches.ts';

const COMING = { status: 'accepted', party_size: 1, answered_at: '2030-01-05T10:00Z' };
const DAY = 24 * 60 * 60;

async function startWedding() {
  const app = await startApp({ mail: REAL_MAIL });
  const { db, owner, clock } = app;
  const mehndi = await createEvent(db, { title_en: 'Mehndi', starts_at: '2030-02-12T13:00Z' });
  const walima = await createEvent(db);

  /** One household, with a guest at each of the events. */
  async function add(events, { invitation, ...fields } = {}) {
    const { id: household_id, source } = await createHousehold(db, fields);
    const guests = [];
    for (const event of events)
      guests.push(await createGuest(db, event, { household_id, source, invitation }));
    return guests;
  }

  async function mail(guests, status, kind = 'invitation') {
    for (const { id, event_id } of guests) {
      const batch_id = randomUUID();
      const body = { batch_id, kind, guest_ids: [id], messages: MESSAGES };
      await owner.post(`/api/admin/events/${event_id}/send-batches`, body);
      if (status === 'queued') continue;
      const outcome = { status, finished_at: clock.now() };
      await db.updateTable('message_job').set(outcome).where('batch_id', '=', batch_id).execute();
    }
    clock.advanceSeconds(60);
  }

  /** Home, once each of its numbers has been compared with the list that it leads to. */
  async function read(who = owner) {
    const home = (await who.get('/api/admin/home')).body;
    const event_ids = home.event_ids.join();
    const totals = [
      { count: home.households, filters: { event_ids } },
      { count: home.invited, filters: { event_ids, delivery: 'invited' } },
      { count: home.answered, filters: { event_ids, has_answered: true } },
    ];
    for (const { count, filters } of [...(event_ids ? totals : []), ...home.steps]) {
      if (!filters) continue;
      const { body } = await who.get('/api/admin/households', filters);
      expect(body.total, JSON.stringify(filters)).toBe(count);
    }
    return home;
  }
  const stepsOf = ({ steps }) => steps.map(({ kind, count }) => `${kind} ${count ?? ''}`.trim());
  const steps = async (who) => stepsOf(await read(who));
  const stepsAt = async ({ id }) =>
    stepsOf((await owner.get(`/api/admin/events/${id}/dashboard`)).body);
  return { ...app, mehndi, walima, both: [mehndi, walima], add, mail, read, steps, stepsAt };
}

test('each step counts households once, and equals its list', async () => {
  const { db, add, mail, both, mehndi, walima, read, steps, stepsAt } = await startWedding();
  await add(both);
  const [half] = await add(both);
  await mail([half], 'sent');
  await add(both, { email: null });
  await add([mehndi], { email: 'gone@example.com' });
  await mail(await add(both), 'failed');
  await mail(await add(both), 'queued');
  await add(both, { invitation: { ...COMING, message: 'Need a wheelchair' } });
  await add([walima], { source: 'self', invitation: COMING });
  await add([walima], { source: 'self', side: 'bride', invitation: COMING });
  await add([]);
  await sql`
    insert into suppression (wedding_id, address_hash, reason, created_at)
    select id, address_hash(address_key, 'gone@example.com'), 'hard_bounce', now() from wedding;
  `.execute(db);

  expect(await read()).toMatchObject({
    households: 9,
    invited: 4,
    answered: 3,
    events: [
      { event_id: mehndi.id, households: 7, answered: 1, coming: 1 },
      { event_id: walima.id, households: 8, answered: 3, coming: 3 },
    ],
  });
  expect(await steps()).toEqual([
    'invite_by_mail 2',
    'invite_by_hand 2',
    'invite_again 1',
    'correct_address 1',
    'review_sign_ups 1',
    'read_messages 1',
  ]);
  expect(await stepsAt(mehndi)).toEqual([
    'invite_by_mail 1',
    'invite_by_hand 2',
    'invite_again 1',
    'correct_address 1',
    'read_messages 1',
  ]);
});

test('the silent are a step from two weeks before their deadline until the event is over', async () => {
  const { add, mail, both, mehndi, walima, clock, owner, read, steps, signInAs } =
    await startWedding();
  await mail(await add(both), 'sent');
  await mail(await add([walima]), 'sent');
  expect(await steps()).toEqual([]);

  await owner.patch(`/api/admin/events/${mehndi.id}`, { rsvp_deadline: '2030-01-20' });
  expect(await read()).toMatchObject({ invited: 2, steps: [] });
  clock.advanceSeconds(3 * DAY);
  expect((await read()).steps).toMatchObject([
    { kind: 'follow_up', count: 1, event_ids: [mehndi.id] },
  ]);
  clock.set('2030-02-01T00:00Z');
  await add(both);
  expect(await steps(await signInAs('co_host', both))).toEqual(['invite_by_mail 1', 'follow_up 2']);
  clock.set('2030-02-15T00:00Z');
  expect(await read(await signInAs('co_host', both))).toMatchObject({
    is_over: true,
    steps: [],
    households: 3,
  });
});

test('a follow-up by mail or by hand ends its step for three days, unless it fails', async () => {
  const { add, mail, mehndi, walima, clock, owner, steps } = await startWedding();
  await add([walima], { invitation: COMING });
  const path = `/api/admin/events/${mehndi.id}`;
  await owner.patch(path, { rsvp_deadline: '2030-01-20' });
  const guests = [];
  for (const name of ['A', 'B', 'C', 'D']) guests.push(...(await add([mehndi], { name })));
  await mail(guests, 'sent');
  clock.advanceSeconds(3 * DAY);
  expect(await steps()).toEqual(['follow_up 4']);

  const turn = (await owner.post(`${path}/desk-turn`, { purpose: 'chase' })).body;
  const [{ id: guest_id, version, handover_id }] = turn.guests;
  const mark = { purpose: 'chase', channel: 'call', guests: [{ guest_id, version }] };
  await owner.put(`/api/admin/handovers/${handover_id}`, mark);
  for (const [at, status] of ['sent', 'failed', 'queued'].entries())
    await mail([guests[at + 1]], status, 'nudge');
  expect(await steps()).toEqual(['follow_up 1']);
  clock.advanceSeconds(3 * DAY);
  expect(await steps()).toEqual(['follow_up 3']);
});

test('a change is a step until its guests are told, and a called-off event asks for no invitations', async () => {
  const { add, mail, both, mehndi, walima, clock, owner, read, steps } = await startWedding();
  const guests = await add(both);
  await mail(guests, 'sent');
  await add([mehndi]);
  await owner.patch(`/api/admin/events/${walima.id}`, { venue: 'Garden Hall' });
  expect(await steps()).toEqual(['tell_of_change 1', 'invite_by_mail 1']);

  clock.advanceSeconds(60);
  const told = { guest_ids: [guests[1].id], channel: 'call' };
  await owner.post(`/api/admin/events/${walima.id}/told-marks`, told);
  expect(await steps()).toEqual(['invite_by_mail 1']);
  await owner.post(`/api/admin/events/${mehndi.id}/call-off`);
  expect(await steps()).toEqual(['tell_of_call_off 1']);
  expect(await read()).toMatchObject({ event_ids: [walima.id], households: 1 });

  clock.advanceSeconds(60);
  await owner.post(`/api/admin/events/${mehndi.id}/told-marks`, {
    ...told,
    guest_ids: [guests[0].id],
  });
  expect(await steps()).toEqual([]);
  await owner.delete(`/api/admin/events/${mehndi.id}/call-off`);
  expect(await steps()).toEqual(['tell_of_back_on 1', 'invite_by_mail 1']);
});

test('missing hosts, a paused sender, an empty list and too many people are steps', async () => {
  const { db, add, mehndi, walima, owner, steps } = await startWedding();
  const change = ({ id }, fields) =>
    db.updateTable('event').set(fields).where('id', '=', id).execute();
  await change(mehndi, { host_name_1: HOST_NAME_PLACEHOLDER });
  await change(walima, { capacity: 30 });
  await add([walima], { invitation: COMING });
  const lump_sums = [{ name: 'Drivers', heads: 32 }];
  await owner.put(`/api/admin/events/${walima.id}/lump-sums`, { lump_sums });
  const pause = { pause_reason: 'restored', paused_until: '2199-01-01' };
  await db.updateTable('sender').set(pause).execute();
  expect(await steps()).toEqual(['add_hosts', 'resume_sending', 'add_guests', 'over_capacity 3']);
});

test('a co-host sees only her events, and the sample counts only while it is alone', async () => {
  const { db, add, both, mehndi, walima, signInAs, read, steps } = await startWedding();
  const sample = await createEvent(db, { is_sample: true });
  await add(both);
  await add([walima]);
  await add([walima], { invitation: { ...COMING, message: 'Only for the Walima' } });
  await add([sample], { source: 'sample' });

  expect(await steps()).toEqual(['invite_by_mail 2', 'read_messages 1']);
  const aunt = await signInAs('co_host', [mehndi]);
  expect(await read(aunt)).toMatchObject({ households: 1, events: [{ event_id: mehndi.id }] });
  expect(await steps(aunt)).toEqual(['invite_by_mail 1']);
  const hidden = await aunt.get('/api/admin/households', { event_ids: walima.id });
  expect(hidden.body.total).toBe(0);
  expect(await read(await signInAs('co_host'))).toMatchObject({ events: [], steps: [] });
  expect(await steps(await signInAs('co_host', [sample]))).toEqual(['invite_by_mail 1']);
});
