import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, NOON_IN_DHAKA } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields } from '../testing/app.ts';
import { REAL_MAIL, startWithGuests } from '../testing/batches.ts';
import { wordsOf } from '../testing/guest.ts';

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
