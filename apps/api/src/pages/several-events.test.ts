import { createFamily, createMealQuestion, createWholeWedding } from '@dawat/testing';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { buildApp } from '../app.ts';
import { startApp } from '../testing/app.ts';
import { FORM, wordsOf } from '../testing/guest.ts';

/** A family of four, with one link to four events. The link's first event is the last in time. */
async function start(family = {}) {
  const app = await startApp({ withOwner: false });
  const { db, anyone } = app;
  const events = await createWholeWedding(db, 4, { host_contact_phone: '+8801700000999' });
  const [holud, mehedi, wedding, walima] = events;
  await createMealQuestion(db, wedding);
  const { path } = await createFamily(db, events.toReversed(), family);
  const answerOf = (event, answer) => ({ [`answer.${event.id}`]: answer });
  return {
    ...app,
    ...{ events, holud, mehedi, wedding, walima, path },
    no: (event) => answerOf(event, 'decline'),
    yes: (event, size) => ({ ...answerOf(event, 'accept'), [`party_size.${event.id}`]: size }),
    post: (form) => anyone.post(`${path}/rsvp`, String(new URLSearchParams(form)), FORM),
    read: async (url = path) => wordsOf(await anyone.get(url)),
    change: (event, fields) =>
      db.updateTable('event').set(fields).where('id', '=', event.id).execute(),
    stored: () =>
      db
        .selectFrom('invitation')
        .innerJoin('guest', 'guest.id', 'guest_id')
        .innerJoin('event', 'event.id', 'event_id')
        .select(['status', 'invitation.opened_at'])
        .orderBy('starts_at')
        .execute(),
  };
}

test('one page has each event in order of time, with its own place and hosts', async () => {
  const { anyone, path, read } = await start();
  expect(await read()).toMatch(
    /Rahman Family Please answer for 4 events .*Nusrat .* Tanvir 10\s*–\s*13 February 2099 .* Send your answers .*Gaye Holud Tuesday.* Rahman Villa Road 27.* directions Dress code Yellow and green Invited By Abdul Karim And Rokeya Begum \+880 1700 000100 Mehedi Night .* Wedding .* Walima .* Formal Invited By Mahbub Alam And Shirin Akter \+880 1700 000200$/,
  );
  const { body } = await anyone.get(path);
  expect(body.match(/<form/g)).toHaveLength(1);
  expect(body).not.toMatch(/ checked[ >]/);
  expect(body).toMatch(
    /og:title" content="Nusrat &#38; Tanvir · Gaye Holud, Mehedi Night, Wedding, Walima"/,
  );
  expect(body).toMatch(/og:description" content="Gaye Holud: Tuesday.* Walima: Friday/);
  for (const [, art] of body.matchAll(/src="(\/art\/[^"]+)"/g))
    expect((await anyone.get(art)).headers['content-type']).toBe('image/svg+xml');
});

test('four events and four members are under 14 KB in every language, and cost one query', async () => {
  const { context, db, events, path } = await start({ seats: 6 });
  for (const event of [events[0], events[1], events[3]]) await createMealQuestion(db, event);
  let queries = 0;
  const counted = db.withPlugin({
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      queries += 1;
      return result;
    },
  });
  const app = await buildApp({ ...context, db: counted }, { log: pino({ level: 'error' }) });
  onTestFinished(() => app.close());
  await app.inject(path);

  for (const lang of ['en', 'bn']) {
    queries = 0;
    const headers = { 'accept-encoding': 'gzip' };
    const { rawPayload } = await app.inject({ url: `${path}?lang=${lang}`, headers });
    expect(queries).toBe(1);
    expect(rawPayload.length).toBeLessThan(14_000);
  }
});

test('the page says what was answered and what is still missing', async () => {
  const { post, read, yes, no, holud, mehedi, wedding, walima } = await start();
  await post({ ...yes(holud, 3), ...no(mehedi), [`answer.${wedding.id}`]: 'unsure' });
  expect(await read()).toMatch(
    /Please answer for 2 events .* We still need your answer for: Wedding, Walima\. .* You are coming, 3 people .* You are not coming .* You are not sure yet /,
  );
  await post({ ...no(wedding), ...no(walima) });
  expect(await read()).toMatch(/Family See your answer .* We have all your answers/);
});

test('a plain answer means the first event of the link, not the first in time', async () => {
  const { post, stored } = await start();
  await post({ answer: 'decline' });
  expect((await stored()).map(({ status }) => status).join()).toBe(
    'pending,pending,pending,declined',
  );
});

test('each event closes by itself, and an answer that came too late is named', async () => {
  const { post, read, no, clock, holud, mehedi } = await start();
  expect(await read()).toMatch(/answer by 1 February 2099\..* answer by 4 February 2099\./);
  clock.set('2099-02-02T06:00Z');
  expect(await read()).toMatch(
    /Please answer for 3 events .*Rahman Villa Answers have closed\. If you need anything, please call \+880 1700 000999 Mehedi Night .* Yes No/,
  );
  const late = await post({ ...no(holud), ...no(mehedi) });
  expect(late.status).toBe(409);
  expect(wordsOf(late)).toMatch(/Not saved.*: Gaye Holud Saved: Mehedi Night\./);
});

test('news of one event stands above the card and on its insert, at once', async () => {
  const { post, read, yes, change, anyone, path, holud, walima } = await start();
  await post(yes(holud, 2));
  expect(await read()).toContain('Show this at the door');
  await change(holud, { called_off_at: new Date() });
  await change(walima, { venue: 'Rose Garden', place_changed_at: new Date() });

  const words = await read();
  expect(words).toMatch(
    /3 events Gaye Holud We are sorry: this event has been called off\. Walima The venue has changed The Wedding of .* 11\s*–\s*13 February .* Walima The venue has changed Now: Rose Garden/,
  );
  expect(words).not.toMatch(/You are coming|Show this at the door/);
  const { body } = await anyone.get(`${path}/calendar.ics`);
  expect(body.match(/(?<=^STATUS:)\w+/gm).join()).toBe('CANCELLED,CONFIRMED,CONFIRMED,CONFIRMED');
});

test('an acceptance is withdrawn from one event alone, in the chosen language', async () => {
  const { post, stored, yes, anyone, path, holud, walima } = await start();
  await post({ ...yes(holud, 2), ...yes(walima, 2) });
  const url = `${path}/cancel?event=${holud.slug}&lang=bn`;
  expect((await anyone.get(`${path}?lang=bn`)).body).toContain(url.replace('&', '&#38;'));
  expect(wordsOf(await anyone.get(url))).toContain('গায়ে হলুদ');
  expect((await anyone.post(url)).headers.location).toBe(url);
  expect((await anyone.post(`${path}/cancel?event=another`)).status).toBe(404);
  expect((await stored()).map(({ status }) => status).join()).toBe(
    'cancelled,pending,pending,accepted',
  );
});

test('a visit opens every event of the link', async () => {
  const { anyone, path, stored } = await start();
  expect((await anyone.get(path)).body).toContain(`data-to="${path}/opened"`);
  await anyone.post(`${path}/opened`);
  expect((await stored()).filter(({ opened_at }) => opened_at)).toHaveLength(4);
  expect((await anyone.get(path)).body).not.toContain('/opened');
});

test("another household's page holds none of these events but its own, and none of these names", async () => {
  const { db, read, holud, walima } = await start();
  await read();
  const other = await createFamily(db, [holud, walima], { name: 'Rafi', members: ['Tuli'] });
  const words = await read(other.path);
  expect(words).toMatch(/Rafi .* Tuli/);
  expect(words).not.toMatch(/Mehedi|Shapla|Farhana|Rahman Family/);
});

test('a form with nothing chosen asks for the answers that are missing', async () => {
  const { post, read, no, holud, mehedi, events } = await start();
  const empty = Object.fromEntries(events.map(({ id }) => [`answer.${id}`, '']));
  const written = { ...empty, message: 'We will all come!', message_seen: '' };
  for (const _tap of [1, 2]) expect((await post(written)).status).toBe(303);
  expect(await read()).toContain('your answer for: Gaye Holud, Mehedi Night, Wedding, Walima.');

  await post({ ...no(holud), [`answer.${mehedi.id}`]: 'unsure' });
  const refused = await post(empty);
  expect(refused.status).toBe(422);
  expect(wordsOf(refused)).toContain('Please look again at: Wedding Walima Gaye Holud');
});

test('the calendar file leaves out what was declined, and keeps a call-off', async () => {
  const { post, no, change, anyone, path, holud, mehedi, wedding, walima } = await start();
  const titles = async () =>
    (await anyone.get(`${path}/calendar.ics`)).body.match(/(?<=^SUMMARY:)[\w ]+/gm);
  await post({ ...no(holud), ...no(walima) });
  expect(await titles()).toEqual(['Mehedi Night', 'Wedding']);
  await change(holud, { called_off_at: new Date() });
  expect(await titles()).toEqual(['Gaye Holud', 'Mehedi Night', 'Wedding']);
  await change(holud, { called_off_at: null });
  await post({ ...no(mehedi), ...no(wedding) });
  expect(await titles()).toHaveLength(4);
});

test('an answer to an event that has moved is shown with that news', async () => {
  const { post, read, yes, change, walima } = await start();
  await change(walima, { starts_at: '2099-02-20T13:30Z', time_changed_at: new Date() });
  await post(yes(walima, 2));
  expect(await read()).toMatch(
    /Walima The time has changed Friday, 20 February[^.]* You are coming/,
  );
});
