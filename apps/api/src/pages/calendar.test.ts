import ICAL from 'ical.js';
import { expect, test } from 'vitest';
import { startWithGuest } from '../testing/guest.ts';

async function start(fields) {
  const app = await startWithGuest(fields);
  const file = async (page, query) => (await app.anyone.get(`${page}/calendar.ics`, query)).body;
  async function entry(page = app.path, query = {}) {
    const calendar = new ICAL.Component(ICAL.parse(await file(page, query)));
    return new ICAL.Event(calendar.getFirstSubcomponent('vevent'));
  }
  return { ...app, file, entry, owner: await app.signInAs('owner') };
}

test('a 90-letter Bangla title parses back the same, from lines of at most 75 bytes', async () => {
  const title_bn = 'গায়েহলুদ'.repeat(12).slice(0, 90);
  const venue = 'Hall; A, \\n 🎉 END:VEVENT';
  const { path, file, entry } = await start({
    event: { title_bn, venue },
    guest: { preferred_locale: 'bn' },
  });

  expect(await entry()).toMatchObject({ summary: title_bn, location: venue });
  expect((await entry(path, { lang: 'en' })).summary).toBe('Walima');
  const lines = (await file(path)).split('\r\n');
  expect(Math.max(...lines.map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
  expect(lines.slice(-2)).toEqual(['END:VCALENDAR', '']);
});

test('a changed time keeps the UID and raises the sequence, as does calling off', async () => {
  const { owner, event, entry } = await start();
  const eventPath = `/api/admin/events/${event.id}`;
  const { uid } = await entry();

  await owner.patch(eventPath, { dress_code: 'Ivory' });
  expect(await entry()).toMatchObject({ uid, sequence: 0 });

  await owner.patch(eventPath, { starts_at: '2030-02-15T12:30' });
  const moved = await entry();
  expect(moved).toMatchObject({ uid, sequence: 1 });
  expect(moved.startDate.toString()).toBe('2030-02-15T06:30:00Z');

  await owner.post(`${eventPath}/call-off`);
  const calledOff = await entry();
  expect(calledOff).toMatchObject({ uid, sequence: 2 });
  expect(calledOff.component.getFirstPropertyValue('status')).toBe('CANCELLED');
});

test('an entry lasts to the end of its event, or three hours if that has none', async () => {
  const { owner, event, entry } = await start();
  expect((await entry()).duration.toString()).toBe('PT3H');
  expect((await entry()).description).toContain('The end time is not fixed.');

  await owner.patch(`/api/admin/events/${event.id}`, { ends_at: '2030-02-15T01:00' });
  expect((await entry()).endDate.toString()).toBe('2030-02-14T19:00:00Z');
  expect((await entry()).description).not.toContain('not fixed');
});

test.each([
  [{ host_name_1: 'Karim; "Raja": MA', host_name_2: 'রোকেয়া' }, "Karim; 'Raja': MA And রোকেয়া"],
  [{ host_name_1: 'Set host name' }, 'Nusrat & Tanvir'],
])('the organiser is the hosts, or the couple until they are known', async (event, name) => {
  const { component } = await (await start({ event })).entry();
  const organiser = component.getFirstProperty('organizer');
  expect(organiser.getParameter('cn')).toBe(name);
  expect(organiser.getFirstValue()).toBe('mailto:no-reply@dawat.invalid');
});

test("the public file is the same entry, without the guest's link", async () => {
  const { publicPath, guest, file, entry } = await start();
  const { token } = guest.invitation;

  expect((await entry()).description).toContain(token);
  expect((await entry(publicPath)).uid).toBe((await entry()).uid);
  expect((await file(publicPath)).replaceAll('\r\n ', '')).not.toContain(token);
});

test('both pages link to their file in their language, and to a map search', async () => {
  const { anyone, path, publicPath } = await start({ event: { address: 'Road 5 & 6' } });
  for (const page of [path, publicPath]) {
    const { body } = await anyone.get(page, { lang: 'bn' });
    expect(body).toContain(`href="${page}/calendar.ics?lang=bn"`);
    expect(body).toContain('query=Lakeside+Hall%2C+Road+5+%26+6"');
  }
});
