import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, NOON_IN_DHAKA } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { REAL_MAIL, startWithGuests } from '../testing/batches.ts';
import { FORM, wordsOf } from '../testing/guest.ts';

const MOVE = { venue: 'Garden Hall' };
const BACK = { venue: 'Lakeside Hall' };

/** Each step happens a minute after the last. */
async function start(guests = [{ name: 'A' }, { name: 'B' }], mail = REAL_MAIL) {
  const app = await startWithGuests(guests, { mail });
  const { owner, db, clock, eventPath, event } = app;
  const step =
    (act) =>
    (...args) => {
      clock.advanceSeconds(60);
      return act(...args);
    };
  const queue = step((some = app.guests) =>
    app.send({ batch_id: randomUUID(), guest_ids: some.map(({ id }) => id) }),
  );
  const deliver = step(() =>
    db
      .updateTable('message_job')
      .set({ status: 'sent', finished_at: clock.now() })
      .where('status', '=', 'queued')
      .execute(),
  );
  return {
    ...app,
    queue,
    deliver,
    mail: (some) => queue(some).then(deliver),
    edit: step((changes, query = '') => owner.patch(eventPath + query, changes)),
    mark: step(({ id }) =>
      owner.post(`${eventPath}/told-marks`, { guest_ids: [id], channel: 'call' }),
    ),
    rezone: step((time_zone) =>
      owner.put('/api/admin/wedding', { bride_name: 'Nusrat', groom_name: 'Tanvir', time_zone }),
    ),
    page: async () => wordsOf(await app.anyone.get(`/e/${event.slug}`)),
    async notice(some = app.guests) {
      const request = { kind: 'change', guest_ids: some.map(({ id }) => id) };
      return (await owner.post(`${eventPath}/send-batches/compose`, request)).body;
    },
    turn: step(
      async () => (await owner.post(`${eventPath}/desk-turn`, { purpose: 'change' })).body,
    ),
    audience: async () =>
      (await owner.get(`${eventPath}/send-batches/audience`, { audience: 'not_yet_told' })).body
        .guest_ids,
    async untold() {
      const { body } = await owner.get('/api/admin/guests', { change: 'not_yet_told' });
      return body.items.map(({ name }) => name);
    },
  };
}

test('a change lists who was invited and has not declined, until mailed or marked', async () => {
  const answered_at = NOON_IN_DHAKA;
  const { guests, mail, queue, deliver, edit, mark, untold, page, rows, owner } = await start([
    { name: 'Mailed' },
    { name: 'Declined', invitation: { status: 'declined', answered_at } },
    { name: 'Answered', invitation: { status: 'accepted', party_size: 1, answered_at } },
    { name: 'Never invited' },
  ]);
  await mail(guests.slice(0, 2));
  await edit(MOVE);
  expect(await page()).toContain(
    'The venue has changed Now: Garden Hall Changed on Thursday, 10 January 2030',
  );
  expect(await page()).not.toContain('The time has changed');

  await queue([guests[0]]);
  expect(await untold()).toEqual(['Answered', 'Mailed']);
  await deliver();
  expect(await untold()).toEqual(['Answered']);

  expect((await mark(guests[2])).body).toEqual({ marked: 1 });
  expect((await mark(guests[2])).body).toEqual({ marked: 0 });
  expect(await untold()).toEqual([]);
  expect(await rows('hand_mark')).toMatchObject([
    { admin_user_id: owner.user.id, purpose: 'change', channel: 'call' },
  ]);
});

test('a change stops waiting mail by default, and then nobody needs a notice', async () => {
  const { queue, edit, rows, page } = await start([{}]);
  await queue();
  await edit(MOVE);
  expect(await rows('message_job')).toMatchObject([{ status: 'skipped', reason: 'event_changed' }]);
  expect(await page()).not.toContain('has changed');
});

test('mail in the family’s own words that is let go tells the old details', async () => {
  const { queue, edit, deliver, untold, page } = await start();
  await queue();
  await edit(MOVE, '?keep_waiting_mail=true');
  await deliver();
  expect(await untold()).toEqual(['A', 'B']);
  expect(await page()).toContain('The venue has changed');
});

test('mail that is let go through a change gets the new time and venue in its standard lines', async () => {
  const { owner, eventPath, guest_ids, send, edit, deliver, untold, rows } = await start([
    { name: 'A' },
    { name: 'B', preferred_locale: 'bn' },
  ]);
  const { messages } = (await owner.post(`${eventPath}/send-batches/compose`, { guest_ids })).body;
  await send({ messages });
  await edit(MOVE, '?keep_waiting_mail=true');
  const texts = (await rows('message_job')).map(({ body_text }) => body_text);
  expect(texts.map((text) => /Garden Hall/.test(text) && !/Lakeside/.test(text))).toEqual([
    true,
    true,
  ]);
  await deliver();
  expect(await untold()).toEqual([]);
});

test('a change that is changed back before anybody hears leaves no trace', async () => {
  const { mail, edit, untold, page } = await start();
  await mail();
  await edit(MOVE);
  await edit(BACK);
  expect(await untold()).toEqual([]);
  expect(await page()).not.toContain('has changed');
});

test('after changing back, only those who heard of the change need telling', async () => {
  const { guests, mail, edit, mark, untold, page } = await start();
  await mail();
  await edit(MOVE);
  await mark(guests[1]);
  await edit(BACK);
  expect(await untold()).toEqual(['B']);
  expect(await page()).toContain('The venue has changed Now: Lakeside Hall');
});

test('filling in a blank, or a zone with the same clocks, is no change', async () => {
  const { mail, edit, untold, page } = await start();
  await mail();
  await edit({ address: 'Road 5', ends_at: '2030-02-14T23:00', time_zone: 'Asia/Thimphu' });
  expect(await untold()).toEqual([]);
  expect(await page()).not.toContain('has changed');
});

test('a new zone for the wedding keeps the clock times of the events that follow it', async () => {
  const { db, owner, eventPath, edit, mail, rezone, untold, page } = await start();
  const abroad = await createEvent(db, { time_zone: 'America/Toronto' });
  await edit({ ends_at: '2030-02-14T23:00', rsvp_deadline: '2030-02-01' });
  await mail();
  await rezone('Europe/London');

  expect((await owner.get(eventPath)).body).toMatchObject({
    starts_at: '2030-02-14T19:30:00.000Z',
    ends_at: '2030-02-14T23:00:00.000Z',
    rsvp_deadline: '2030-02-01T23:59:59.999Z',
  });
  const { body } = await owner.get(`/api/admin/events/${abroad.id}`);
  expect(body.starts_at).toBe(abroad.starts_at.toISOString());
  expect(await untold()).toEqual(['A', 'B']);
  expect(await page()).toContain('The time has changed Now: Thursday, 14 February 2030, 7:30');
});

test("an event's new zone judges mail held by quiet hours again", async () => {
  const { guests, queue, setJobOf, edit, rows, clock } = await start([{}]);
  await queue();
  await setJobOf(guests[0], { reason: 'quiet_hours', run_at: '2030-01-11T02:00:00Z' });
  await edit({ time_zone: 'Europe/London' }, '?keep_waiting_mail=true');
  expect(await rows('message_job')).toMatchObject([{ status: 'queued', run_at: clock.now() }]);
});

test('rehearsed mail tells nobody', async () => {
  const { mail, edit, untold, page } = await start([{}], {});
  await mail();
  await edit(MOVE);
  expect(await untold()).toEqual([]);
  expect(await page()).not.toContain('has changed');
});

test("another event's guest cannot be marked", async () => {
  const { db, mark } = await start();
  const stranger = await createGuest(db, await createEvent(db));
  expect(refusedFields(await mark(stranger))).toEqual(['guest_ids']);
});

test('a corrected spelling tells nobody, stops no mail, and is no move from an earlier version', async () => {
  const { guests, mail, queue, edit, deliver, untold, page } = await start();
  await mail([guests[0]]);
  await edit(MOVE);
  await edit(BACK);
  await queue([guests[1]]);
  await edit({ venue: 'Lake Side Hall' }, '?is_correction=true');
  expect(await deliver()).toMatchObject([{ numUpdatedRows: 1n }]);
  expect(await untold()).toEqual([]);
  expect(await page()).not.toContain('has changed');
  await edit({ starts_at: '2030-02-14T20:00' }, '?is_correction=true');
  expect(await untold()).toEqual(['A', 'B']);
});

test('a notice gives a new end time, and its audience leaves out those to whom one is on its way', async () => {
  const { guests, mail, edit, notice, send, untold, audience, owner, eventPath } = await start();
  await edit({ ends_at: '2030-02-14T22:00' });
  await mail();
  await edit({ ends_at: '2030-02-14T23:15' });
  expect((await notice()).messages.en.single.body).toContain('11:15');
  await send({ kind: 'change', guest_ids: [guests[0].id] });
  expect(await untold()).toEqual(['A', 'B']);
  expect(await audience()).toEqual([guests[1].id]);
  const counts = (await owner.get(`${eventPath}/audience`)).body;
  expect(counts).toMatchObject({ not_yet_told: 2, being_told: 1 });
  const [step] = (await owner.get('/api/admin/home')).body.steps;
  expect(step).toMatchObject({ kind: 'tell_of_change', count: 2, being_told: 1 });
});

test('only those who heard of a call-off are told that it is back on, in words of its own', async () => {
  const { guests, mail, edit, mark, untold, notice, turn, owner, eventPath } = await start();
  const subject = ({ messages }) => messages.en.single.subject;
  await mail();
  await owner.post(`${eventPath}/call-off`);
  expect(await untold()).toEqual(['A', 'B']);
  const off = subject(await notice());
  await mark(guests[1]);
  await edit(MOVE);
  expect(await untold()).toEqual(['A']);
  await edit(BACK);
  await owner.delete(`${eventPath}/call-off`);
  expect(await untold()).toEqual(['B']);

  await edit(MOVE);
  const [moved, backOn] = [subject(await notice([guests[0]])), subject(await notice([guests[1]]))];
  expect(new Set([off, moved, backOn]).size).toBe(3);
  const { body } = (await notice()).messages.en.single;
  expect(body).toMatch(/have changed.*is going ahead.*Garden Hall/s);
  expect(body).not.toMatch(/called off|after all|good news/);
  const steps = async () => (await owner.get('/api/admin/home')).body.steps.map(({ kind }) => kind);
  expect(await steps()).toContain('tell_of_change');
  const first = await turn();
  expect([first.left, first.guests.map(({ name }) => name), subject(first)]).toEqual([
    2,
    ['B'],
    backOn,
  ]);
  await mark(guests[1]);
  expect(subject(await turn())).toBe(moved);
});

const BY_COPIED_LINK = {
  opened: ({ anyone }, token) => anyone.post(`/i/${token}/opened`),
  answered: ({ anyone }, token) => anyone.post(`/i/${token}/rsvp`, 'answer=accept', FORM),
};
const WAYS_TO_TELL = {
  async mail({ send, deliver, audience }) {
    await send({ kind: 'change', guest_ids: await audience() });
    await deliver();
  },
  async desk({ turn, owner }) {
    const [{ id: guest_id, version, handover_id }] = (await turn()).guests;
    const mark = { purpose: 'change', channel: 'sms', guests: [{ guest_id, version }] };
    await owner.put(`/api/admin/handovers/${handover_id}`, mark);
  },
  mark: ({ mark, guests }) => mark(guests[0]),
};

test.for(Object.keys(BY_COPIED_LINK))(
  'one who %s a copied link can be told in every way',
  async (how) => {
    const app = await start();
    const visit = () => BY_COPIED_LINK[how](app, app.guests[0].invitation.token);
    await visit();
    for (const [way, tell] of Object.entries(WAYS_TO_TELL)) {
      await app.edit({ venue: `Hall of ${way}` });
      await visit();
      expect(await app.untold()).toEqual(['A']);
      await tell(app);
      expect(await app.untold()).toEqual([]);
    }
  },
);

test('a merged guest holds what either did, and a deleted one is not counted', async () => {
  const { guests, anyone, owner, edit, untold, eventPath } = await start([
    { name: 'A' },
    { name: 'B' },
    { name: 'C' },
  ]);
  const [kept, merged, deleted] = guests;
  for (const { invitation } of [merged, deleted])
    await anyone.post(`/i/${invitation.token}/opened`);
  await edit(MOVE);
  await owner.post(`${eventPath}/merges`, { keep_id: kept.id, merge_id: merged.id });
  await owner.delete(`/api/admin/guests/${deleted.id}`);
  expect(await untold()).toEqual(['A']);
  expect((await owner.get(`${eventPath}/audience`)).body.not_yet_told).toBe(1);
});
