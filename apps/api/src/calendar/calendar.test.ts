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
