import { createEvent, createGuest, createHousehold } from '@dawat/testing';
import { queueDueWaves } from '@dawat/worker';
import { expect, test } from 'vitest';
import { REAL_MAIL, startWithGuests } from '../../testing/batches.ts';
import { FORM } from '../../testing/guest.ts';
import { eraseExpiredDeletions } from './erase.ts';

const DAY = 86_400;
const RINA = { name: 'Rina Akter', phone: '+8801700000001', email: 'rina@example.com' };
const SEATS = { invitation_type: 'family', max_party_size: 4 };

/** Rina is at two events, and has accepted the first. Babul is at the first alone. */
async function start(options) {
  const app = await startWithGuests([{ ...RINA, ...SEATS }, { name: 'Babul' }], options);
  const { db, owner, anyone } = app;
  const [rina, babul] = app.guests;
  const walima = await createEvent(db, { title_en: 'Walima' });
  const atWalima = await createGuest(db, walima, { household_id: rina.household_id });
  const answer = ({ invitation }, form) => anyone.post(`/i/${invitation.token}/rsvp`, form, FORM);
  await answer(rina, 'answer=accept&party_size=3&message=Coming');
  const get = async (path, caller = owner) => (await caller.get(`/api/admin/${path}`)).body;
  return {
    ...app,
    ...{ rina, babul, walima, atWalima, answer, get },
    rinaPath: `/api/admin/households/${rina.household_id}`,
    opens: async ({ invitation }) => (await anyone.get(`/i/${invitation.token}`)).status === 200,
    names: async (caller) => (await get('households', caller)).items.map(({ name }) => name),
    deleteEvent: ({ id, title_en }, caller = owner) =>
      caller.delete(`/api/admin/events/${id}?confirm_title=${encodeURIComponent(title_en)}`),
    undo: ({ id }, caller = owner) => caller.post(`/api/admin/deletions/${id}/restoration`),
    async deletions(caller) {
      app.clock.advanceSeconds(1);
      return (await get('deletions', caller)).items;
    },
  };
}

test('a deleted household is nowhere, and returns as it was', async () => {
  const { owner, rina, atWalima, rinaPath, event, get, opens, names } = await start();
  const before = (await owner.get(rinaPath)).body;

  expect((await owner.delete(rinaPath)).body).toEqual({
    ...before,
    deletion_id: expect.any(String),
  });
  expect(await names()).toEqual(['Babul']);
  expect((await owner.get(rinaPath)).status).toBe(404);
  expect((await owner.patch(rinaPath, { name: 'R' })).status).toBe(404);
  expect(await get(`events/${event.id}/summary`)).toMatchObject({ guests: 1, head_count: 0 });
  expect([await opens(rina), await opens(atWalima)]).toEqual([false, false]);

  for (const _ of ['once', 'again'])
    expect((await owner.post(`${rinaPath}/restoration`)).body).toEqual(before);
  expect([await opens(rina), await opens(atWalima)]).toEqual([true, true]);
  expect(await get('deletions')).toEqual({ total: 0, items: [] });
});

test('one household of a deleted selection can return before the rest', async () => {
  const { db, owner, rina, babul, rinaPath, names, deletions, undo } = await start();
  const unlisted = await createHousehold(db, { name: 'Chacha' });
  const household_ids = [rina.household_id, babul.household_id, unlisted.id, rina.id];
  const { body } = await owner.post('/api/admin/household-deletions', { household_ids });
  expect(body).toMatchObject({ deleted: 3, missing: 1 });

  await owner.post(`${rinaPath}/restoration`);
  const [deletion] = await deletions();
  expect(deletion).toMatchObject({
    id: body.deletion_id,
    households: 2,
    names: ['Babul', 'Chacha'],
  });
  await undo(deletion);
  expect(await names()).toEqual(['Babul', 'Chacha', 'Rina Akter']);
  expect((await undo(deletion)).status).toBe(404);
});

test("a deleted guest's household stays, unless it signed itself up", async () => {
  const { db, owner, event, eventPath, babul, names, deletions, undo } = await start();
  const signUp = await createGuest(db, event, { name: 'Stranger', source: 'self' });
  await owner.post(`${eventPath}/guest-deletions`, { guest_ids: [babul.id, signUp.id] });
  expect(await names()).toEqual(['Babul', 'Rina Akter']);
  await undo((await deletions())[0]);
  expect(await names()).toEqual(['Babul', 'Rina Akter', 'Stranger']);
});

test('a deleted event is nowhere, its mail is stopped, and it returns whole', async () => {
  const app = await start({ mail: REAL_MAIL });
  const { owner, anyone, event, eventPath, rina, atWalima, get, opens, rows } = app;
  await app.send();
  const coHost = await app.signInAs('co_host', [event]);
  const read = () => Promise.all(['events', 'households', 'team'].map((path) => get(path)));
  const [events, , team] = await read();

  expect((await app.deleteEvent(event, coHost)).status).toBe(204);
  expect((await get('events')).items.map(({ title_en }) => title_en)).toEqual(['Walima']);
  for (const list of ['messages', 'send-batches']) expect((await get(list)).total).toBe(0);
  for (const path of [eventPath, app.batchPath]) expect((await owner.get(path)).status).toBe(404);
  expect((await owner.post(`${eventPath}/guests`, { name: 'Late' })).status).toBe(404);
  expect((await anyone.get(`/e/${event.slug}`)).status).toBe(404);
  expect([await opens(rina), await opens(atWalima)]).toEqual([false, true]);
  expect(new Set((await rows('message_job')).map(({ status }) => status))).toEqual(
    new Set(['skipped']),
  );
  expect(await app.names()).toEqual(['Babul', 'Rina Akter']);

  await app.undo((await app.deletions(coHost))[0], coHost);
  expect(await read()).toMatchObject([events, {}, team]);
  expect(await get(`events/${event.id}/summary`, coHost)).toMatchObject({
    guests: 2,
    head_count: 3,
  });
  expect(await opens(rina)).toBe(true);
});

test("a deleted event's reminder waits, and goes on after an undo", async () => {
  const app = await start({ event: { starts_at: '2030-01-15T13:00Z', rsvp_deadline: null } });
  const wave = { kind: 'reminder', days_before: 5, time_of_day: '13:00', is_on: true };
  await app.owner.post(`${app.eventPath}/reminders`, wave);
  app.clock.advanceSeconds(3_700);
  async function plan() {
    await queueDueWaves(app.context);
    const jobs = await app.rows('message_job');
    return jobs.filter(({ kind }) => kind === 'reminder').map(({ status }) => status);
  }
  expect(await plan()).toEqual(['queued']);
  await app.deleteEvent(app.event);
  expect(await plan()).toEqual(['skipped']);
  await app.undo((await app.deletions())[0]);
  expect(await plan()).toEqual(['queued']);
});

test('an undo brings back only what its own deletion took', async () => {
  const app = await start();
  const { owner, event, rina, babul, rinaPath, opens, deletions, undo } = app;
  await owner.delete(`/api/admin/guests/${babul.id}`);
  await deletions();
  await app.deleteEvent(event);
  await deletions();
  await owner.delete(rinaPath);
  const [ofRina, ofEvent] = await deletions();

  expect((await undo(ofEvent)).body).toEqual({ still_deleted: 1 });
  expect([await opens(rina), await opens(babul)]).toEqual([false, false]);
  await undo(ofRina);
  expect([await opens(rina), await opens(babul)]).toEqual([true, false]);
});

test.each([
  [
    'no answer',
    undefined,
    { rsvp_status: 'accepted', party_size: 3, message: 'Coming', note: null },
  ],
  [
    'a later answer',
    'answer=decline',
    {
      rsvp_status: 'declined',
      note: expect.stringMatching(/Earlier answer: accepted for 3\n.*Earlier answer: “Coming”$/),
    },
  ],
])('a guest who was added again, with %s, returns as one', async (_, form, expected) => {
  const app = await start();
  const { owner, anyone, event, eventPath, rina, get } = app;
  await owner.delete(`/api/admin/guests/${rina.id}`);
  const [deletion] = await app.deletions();
  const again = (await owner.post(`${eventPath}/guests`, { ...RINA, ...SEATS })).body;
  const link = new URL(again.invitation_url).pathname;
  if (form) await anyone.post(`${link}/rsvp`, form, FORM);

  await app.undo(deletion);
  expect((await get(`guests?event_id=${event.id}`)).total).toBe(2);
  expect(await get(`guests/${again.id}`)).toMatchObject(expected);
  expect(await app.opens(rina)).toBe(true);
  expect((await anyone.get(link)).status).toBe(200);
});

test('a co-host deletes, sees and undoes only within her events', async () => {
  const app = await start();
  const { owner, event, rina, babul, atWalima, rinaPath, opens, names, deletions, undo } = app;
  const coHost = await app.signInAs('co_host', [event]);
  expect((await coHost.delete(`${rinaPath}?erase=true`)).status).toBe(403);

  await coHost.delete(rinaPath);
  expect([await opens(rina), await opens(atWalima)]).toEqual([false, true]);
  expect([await names(coHost), await names()]).toEqual([['Babul'], ['Babul', 'Rina Akter']]);
  await owner.delete(`/api/admin/guests/${atWalima.id}`);
  await owner.delete(`/api/admin/households/${babul.household_id}`);
  const hers = await deletions(coHost);
  expect(hers).toMatchObject([{ names: ['Rina Akter'], events: [{ id: event.id }] }]);
  for (const other of (await deletions()).filter(({ id }) => id !== hers[0].id))
    expect((await undo(other, coHost)).status).toBe(404);
  expect(
    (await coHost.post(`/api/admin/households/${babul.household_id}/restoration`)).status,
  ).toBe(404);

  expect((await coHost.post(`${rinaPath}/restoration`)).body.guests).toMatchObject([
    { id: rina.id },
  ]);
  expect([await opens(rina), await opens(atWalima)]).toEqual([true, false]);
});

test('an event’s deletion can be undone for 30 days, and is then erased', async () => {
  const app = await start();
  const { context, clock, event, rows } = app;
  await app.send();
  await app.deleteEvent(event);
  clock.advanceSeconds(30 * DAY - 2);
  await eraseExpiredDeletions(context);
  const coHost = await app.signInAs('co_host', [event]);
  const [deletion] = await app.deletions(coHost);
  expect(deletion).toMatchObject({ kind: 'event', undo_until: '2030-02-09T06:00:00.000Z' });

  expect(await app.deletions(coHost)).toEqual([]);
  expect((await app.undo(deletion, coHost)).status).toBe(404);
  await eraseExpiredDeletions(context);
  const tables = ['deletion', 'message_job', 'event', 'place', 'household'];
  expect(await Promise.all(tables.map(async (table) => (await rows(table)).length))).toEqual([
    0, 0, 1, 1, 2,
  ]);
});

test('erasing all guest data covers what is deleted', async () => {
  const { owner, rinaPath, babul, rows, deletions } = await start();
  await owner.delete(rinaPath);
  await owner.delete(`/api/admin/guests/${babul.id}`);
  await owner.post('/api/admin/erasure', { confirmation: 'erase all guests' });
  for (const table of ['household', 'place', 'invitation']) expect(await rows(table)).toEqual([]);
  expect(await deletions()).toEqual([]);
});
