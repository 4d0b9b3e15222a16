import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startApp } from '../../testing/app.ts';
import { FORM } from '../../testing/guest.ts';

async function startPrinting(fields) {
  const app = await startApp();
  const event = await createEvent(app.db, fields);
  const route = `/api/admin/events/${event.id}/print`;
  const print = (guests, layout = 'labels', choices) =>
    app.owner.post(`${route}/invitations`, {
      layout,
      ...choices,
      guest_ids: guests.map(({ id }) => id),
    });
  const shared = () =>
    app.db
      .selectFrom('invitation')
      .select('guest_id')
      .where('link_shared_at', 'is not', null)
      .execute();
  return { ...app, event, route, print, shared, add: (guest) => createGuest(app.db, event, guest) };
}

test("printing is audited, and shares the links of this event's selected guests alone", async () => {
  const { db, print, add, shared } = await startPrinting();
  const guest = await add({ name: '<b>Karim</b>' });
  await add();
  const stranger = await createGuest(db, await createEvent(db), { name: 'Stranger' });
  const page = String((await print([guest, stranger])).bytes);
  expect(page).toContain('&#60;b&#62;Karim');
  expect(page).not.toMatch(/Stranger|Rehearsal/);
  expect(await shared()).toEqual([{ guest_id: guest.id }]);
  expect(
    await db
      .selectFrom('audit_entry')
      .select('details')
      .where('action', '=', 'guest.printed')
      .execute(),
  ).toEqual([{ details: { layout: 'labels', guests: 1 } }]);
});

test('a further card adds its words and code to the page, and no ornament', async () => {
  const { print, add } = await startPrinting();
  const guests = [await add(), await add()];
  const [one, two] = [await print(guests.slice(1), 'cards'), await print(guests, 'cards')];
  expect(String(two.bytes).match(/<article/g)).toHaveLength(2);
  expect(two.bytes.length - one.bytes.length).toBeLessThan(5_000);
});

test('namesakes get a mark of their own, even when printed apart, and no card holds a nickname', async () => {
  const { print, add } = await startPrinting();
  const name = 'Md. Rahim Uddin';
  const guests = [
    await add({ name, phone: '+8801712345678', known_as: 'Boro Mama' }),
    await add({ name: 'md rahim uddin', phone: '+8801712340000' }),
    await add({ name, phone: '+8801812340000' }),
    await add({ name, tags: ['Office'] }),
    await add({ name: 'Karim', phone: '+8801712349999' }),
  ];
  for (const layout of ['cards', 'labels']) {
    const pages = [];
    for (const guest of guests) pages.push(String((await print([guest], layout)).bytes));
    expect(pages.map((page) => /class="mark"[^>]*>([^<]+)/.exec(page)?.[1])).toEqual([
      '…5678',
      ...guests.slice(1, 4).map(({ household_id }) => `#${household_id.slice(0, 6)}`),
      undefined,
    ]);
    expect(pages[0]).toContain('…5678</b> Boro Mama · +880 1712 345678');
    expect(/<article.*<\/article>/s.exec(pages[0])[0]).not.toContain('Boro Mama');
  }
});

test('a greeting that no card can hold is left out, and the page says so', async () => {
  const single = 'A line\n'.repeat(40).trim();
  const { print, add } = await startPrinting({ invitation_messages: { en: { single } } });
  const page = String((await print([await add()], 'cards')).bytes);
  expect(page).toContain('The greeting is too long');
  expect(page).not.toContain('A line');
});

test('a called-off event prints no invitation', async () => {
  const { print, add, shared } = await startPrinting({ called_off_at: new Date() });
  expect((await print([await add()])).status).toBe(409);
  expect(await shared()).toEqual([]);
});

test("the sample's codes are stamped as a rehearsal", async () => {
  const { owner, route, print, add } = await startPrinting({ is_sample: true });
  for (const { bytes } of [await print([await add()]), await owner.get(`${route}/poster`)]) {
    expect(String(bytes)).toContain('<b>Rehearsal:</b> this event is the sample');
  }
});

test("a poster's Bangla time stands beside its own date, which after midnight is the day before", async () => {
  const { owner, route } = await startPrinting({ starts_at: '2030-02-15T00:30+06:00' });
  const poster = String((await owner.get(`${route}/poster`)).bytes);
  expect(poster).toMatch(/বৃহস্পতিবার, ১৪ [^<]*দিবাগত রাত ১২:৩০/);
});

test("the door list and the caterer's sheet count people, and hold no link or whole phone", async () => {
  const { db, owner, event, route, add } = await startPrinting();
  const coming = { status: 'accepted', party_size: 3 };
  const guest = await add({ name: 'Karim', phone: '+8801712345678', invitation: coming });
  await add({ invitation: { status: 'declined' } });
  await db
    .insertInto('lump_sum')
    .values({ event_id: event.id, position: 0, name: 'Drivers', heads: 20 })
    .execute();

  const list = String((await owner.get(`${route}/door-list`)).bytes);
  expect(list).toContain('Invitations: 2 · People expected: 3');
  expect(list).toContain('<td>5678</td>');
  expect(list).not.toMatch(new RegExp(`12345678|${guest.invitation.token}`));
  const sheet = String((await owner.get(`${route}/caterer-sheet`)).bytes);
  expect(sheet).toContain('<b>23</b> to cater for');
  expect(sheet).not.toContain('Karim');
});

test('a self-registered guest is promised only the seats that they asked for', async () => {
  const { anyone, owner, db, event, route, print } = await startPrinting({ open_rsvp: true });
  await anyone.post(`/e/${event.slug}/rsvp`, 'name=Rumi&phone=01700000111&party_size=3', FORM);
  const guests = await db.selectFrom('guest').select('id').execute();
  expect(String((await print(guests, 'cards')).bytes)).not.toContain('seats');
  expect(String((await print(guests, 'cards', { mention_seats: true })).bytes)).toMatch(
    /\b3 seats/,
  );
  expect(String((await owner.get(`${route}/door-list`)).bytes)).not.toMatch(/>10</);
  const file = await owner.get(`/api/admin/events/${event.id}/guest-export`, { format: 'csv' });
  expect(String(file.bytes)).toMatch(/family,3,/i);
});

test('a card gives the date to answer by only while it lies ahead', async () => {
  const { clock, print, add } = await startPrinting({ rsvp_deadline: '2030-01-20T10:00Z' });
  const guests = [await add()];
  expect(String((await print(guests, 'cards')).bytes)).toContain('20 January 2030');
  clock.set('2030-01-21T10:00Z');
  expect(String((await print(guests, 'cards')).bytes)).not.toContain('20 January 2030');
});
