import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { MESSAGES, REAL_MAIL } from '../testing/batches.ts';

const SEED = 15;
const VENUES = ['Lakeside Hall', 'Garden Hall', 'River Hall'];
const HOUSEHOLDS = [0, 1, 2];

const at = fc.nat(1);
const who = fc.nat(HOUSEHOLDS.length - 1);
const some = fc.subarray(HOUSEHOLDS, { minLength: 1 });
const kind = fc.constantFrom('invitation', 'change', 'change', 'reminder');
const step = (name, fields = {}) => fc.record({ name: fc.constant(name), ...fields });
const STEP = fc.oneof(
  step('move', { at, venue: fc.constantFrom(...VENUES), keeps: fc.boolean() }),
  step('callOffOrOn', { at }),
  step('batch', { at, some, kind }),
  step('batchToHouseholds', { some, kind }),
  step('deliver'),
  step('deliver'),
  step('markAtDesk', { at, who, purpose: fc.constantFrom('invitation', 'change') }),
  step('markAsTold', { at, some }),
  step('undoMark'),
  step('open', { at, who }),
);

/** Two events, and a model that knows nothing of versions: each guest remembers what she heard. */
async function start() {
  const { db, owner, anyone, clock } = await startApp({ mail: REAL_MAIL });
  const events = [];
  for (const starts_at of ['2030-02-10T13:00Z', '2030-02-14T13:00Z']) {
    const { id } = await createEvent(db, { starts_at });
    const guests = [];
    for (const n of HOUSEHOLDS) {
      const fields = { household_id: events[0]?.guests[n].household_id };
      guests.push({ ...(await createGuest(db, { id }, fields)), heard: [] });
    }
    events.push({
      id,
      path: `/api/admin/events/${id}`,
      guests,
      venue: VENUES[0],
      isOff: false,
      age: 0,
    });
  }
  const eventOf = (guest) => events.find(({ id }) => id === guest.event_id);
  const truth = ({ isOff, venue }) => (isOff ? 'off' : venue);
  const news = (event, rest) => ({ says: truth(event), age: event.age, ...rest });
  const holds = ({ heard }) => {
    const word = heard.findLast(({ tells }) => tells);
    return heard.filter((it) => it === word || (!it.tells && it.age > (word?.age ?? -1)));
  };
  const isUntold = (guest) => holds(guest).some(({ says }) => says !== truth(eventOf(guest)));
  const isInvited = ({ heard }) => heard.some(({ as }) => as === 'invitation');
  const mayGet = (guest, as) =>
    as === 'invitation' || isInvited(guest) || (as === 'change' && isUntold(guest));

  let waiting = [];
  const marks = [];
  const change = (event, fields, keeps) => {
    Object.assign(event, fields, { age: event.age + 1 });
    waiting = waiting.filter(
      ({ guests, isOwn }) => (keeps && isOwn) || !guests.some((guest) => eventOf(guest) === event),
    );
  };
  async function send(path, selection, as, messages, isOwn) {
    const request = { ...selection, batch_id: randomUUID(), messages: MESSAGES, kind: as };
    const mails = messages.filter((guests) => guests.length > 0);
    expect((await owner.post(path, request)).body).toMatchObject({ queued: mails.length });
    for (const guests of mails) {
      const words = guests.map((guest) => news(eventOf(guest), { as, tells: as !== 'reminder' }));
      waiting.push({ guests, words, isOwn });
    }
  }

  const acts = {
    async move({ at, venue, keeps }) {
      await owner.patch(`${events[at].path}?keep_waiting_mail=${keeps}`, { venue });
      if (venue !== events[at].venue) change(events[at], { venue }, keeps);
    },
    async callOffOrOn({ at }) {
      const { isOff, path } = events[at];
      await owner[isOff ? 'delete' : 'post'](`${path}/call-off`);
      change(events[at], { isOff: !isOff });
    },
    batch({ at, some, kind }) {
      const { isOff, path, guests } = events[at];
      const as = isOff ? 'change' : kind;
      const messages = some.map((n) => [guests[n]].filter((guest) => mayGet(guest, as)));
      const guest_ids = some.map((n) => guests[n].id);
      return send(`${path}/send-batches`, { guest_ids }, as, messages, true);
    },
    batchToHouseholds({ some, kind }) {
      const as = events.some(({ isOff }) => isOff) ? 'change' : kind;
      const messages = some.map((n) => {
        const all = events.map(({ guests }) => guests[n]).filter((guest) => mayGet(guest, as));
        return as === 'change' && all.some(isUntold) ? all.filter(isUntold) : all;
      });
      const household_ids = some.map((n) => events[0].guests[n].household_id);
      const selection = { household_ids, event_ids: events.map(({ id }) => id) };
      return send('/api/admin/send-batches', selection, as, messages);
    },
    async deliver() {
      const sent = { status: 'sent', finished_at: clock.now() };
      await db.updateTable('message_job').set(sent).where('status', '=', 'queued').execute();
      for (const { guests, words } of waiting.splice(0))
        for (const [n, guest] of guests.entries()) guest.heard.push(words[n]);
    },
    async markAtDesk({ at, who, purpose }) {
      const event = events[at];
      const [guest, id, as] = [event.guests[who], randomUUID(), event.isOff ? 'change' : purpose];
      const guests = [{ guest_id: guest.id, version: `1.${event.age}` }];
      const mark = { purpose: as, channel: 'call', guests };
      expect((await owner.put(`/api/admin/handovers/${id}`, mark)).status).toBe(204);
      guest.heard.push(news(event, { as, tells: true, id }));
      marks.push({ id, guest });
    },
    async markAsTold({ at, some }) {
      const guests = some.map((n) => events[at].guests[n]);
      const request = { guest_ids: guests.map(({ id }) => id), channel: 'call' };
      const untold = guests.filter(isUntold);
      const { body } = await owner.post(`${events[at].path}/told-marks`, request);
      expect(body).toEqual({ marked: untold.length });
      for (const { heard } of untold) heard.push(news(events[at], { tells: true }));
    },
    async undoMark() {
      const { id, guest } = marks.pop() ?? {};
      if (!id) return;
      await owner.delete(`/api/admin/handovers/${id}`);
      guest.heard = guest.heard.filter((word) => word.id !== id);
    },
    async open({ at, who }) {
      const guest = events[at].guests[who];
      await anyone.post(`/i/${guest.invitation.token}/opened`);
      if (!guest.hasOpened) guest.heard.push(news(events[at]));
      guest.hasOpened = true;
    },
  };

  const read = async (path, query) => (await owner.get(`/api/admin/${path}`, query)).body;
  return {
    async take(next) {
      clock.advanceSeconds(60);
      await acts[next.name](next);
      const { items } = await read('guests', { change: 'not_yet_told' });
      const untold = events.flatMap(({ guests }) => guests.filter(isUntold));
      expect(items.map(({ id }) => id).sort()).toEqual(untold.map(({ id }) => id).sort());
    },
    async compareCounts() {
      const [{ steps }, desk] = [await read('home'), await read('desk')];
      for (const { id, guests, isOff } of events) {
        const untold = guests.filter(isUntold);
        const is_back_on = !isOff && untold.flatMap(holds).some(({ says }) => says === 'off');
        const not_yet_told = untold.length;
        expect(await read(`events/${id}/audience`)).toMatchObject({ not_yet_told, is_back_on });
        expect((await read(`events/${id}/dashboard`)).attention).toMatchObject({ not_yet_told });
        expect(desk.items.find((event) => event.id === id).left.change).toBe(not_yet_told);
        const told = isOff ? 'call_off' : is_back_on ? 'back_on' : 'change';
        expect(
          steps.filter(({ kind, event_ids }) => kind.startsWith('tell') && event_ids[0] === id),
        ).toMatchObject(not_yet_told ? [{ kind: `tell_of_${told}`, count: not_yet_told }] : []);
      }
    },
  };
}

test('after any mix of changes, mail and marks, those listed are those who hold something untrue', async () => {
  const history = fc.array(STEP, { minLength: 60, maxLength: 60 });
  const agrees = fc.asyncProperty(history, async (steps) => {
    const { take, compareCounts } = await start();
    for (const [n, next] of steps.entries()) {
      await take(next);
      if (n % 10 === 9) await compareCounts();
    }
  });
  await fc.assert(agrees, { seed: SEED, numRuns: 6, endOnFailure: true });
}, 300_000);
