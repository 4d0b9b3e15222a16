import { newToken } from '@dawat/db';
import { createEvent, createGuest } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { FORM, startWithGuest, wordsOf } from '../testing/guest.ts';

async function start(locale = 'en') {
  const app = await startWithGuest();
  const { db, event, guest } = app;
  const address_hash = sql`address_hash((select address_key from wedding), ${guest.email})`;
  const token = newToken();
  await db
    .insertInto('unsubscribe_token')
    .values({ token, event_id: event.id, address_hash, locale })
    .execute();
  const exclusionOf = async ({ id }) =>
    (
      await db
        .selectFrom('guest_exclusion')
        .selectAll()
        .where('guest_id', '=', id)
        .executeTakeFirst()
    ).exclusion;
  return { ...app, link: `/u/${token}`, address_hash, exclusionOf };
}

test("opening the link shows a button in the guest's language, and stops nothing", async () => {
  const { read, link, guest, exclusionOf } = await start('bn');
  expect(await read(link)).toMatch(/ইমেইল বন্ধ করুন$/);
  expect(await read(`${link}?lang=en`)).toMatch(/Walima Nusrat .* Tanvir .* Stop e-mails/);
  expect(await exclusionOf(guest)).toBeNull();
});

test.each([
  ['urlencoded', 'List-Unsubscribe=One-Click', FORM],
  [
    'multipart',
    '--b\r\nContent-Disposition: form-data; name="List-Unsubscribe"\r\n\r\nOne-Click\r\n--b--\r\n',
    { 'content-type': 'multipart/form-data; boundary=b' },
  ],
  ['empty', undefined, {}],
])(
  'a one-click post (%s) opts out of one event, however often it comes',
  async (_kind, body, headers) => {
    const { anyone, db, link, guest, exclusionOf } = await start();
    const elsewhere = await createGuest(db, await createEvent(db), { email: guest.email });
    const responses = await Promise.all([1, 2, 3].map(() => anyone.post(link, body, headers)));
    expect(responses.map(({ status }) => status)).toEqual([200, 200, 200]);
    expect(await exclusionOf(guest)).toBe('opted_out');
    expect(await exclusionOf(elsewhere)).toBeNull();
  },
);

test('the guest undoes an opt-out by a post, which lifts no bounce', async () => {
  const { anyone, db, event, read, link, guest, address_hash, exclusionOf } = await start();
  expect((await anyone.post(link)).body).toContain(`action="${link}/undo"`);
  expect(await read(`${link}/undo`)).toContain('E-mails are stopped');
  expect(wordsOf(await anyone.post(`${link}/undo`))).toContain('Welcome back');
  expect(await exclusionOf(guest)).toBeNull();

  const bounce = { wedding_id: event.wedding_id, address_hash, reason: 'hard_bounce' };
  await db
    .insertInto('suppression')
    .values({ ...bounce, created_at: new Date() })
    .execute();
  await anyone.post(link);
  await anyone.post(`${link}/undo`);
  expect(await exclusionOf(guest)).toBe('hard_bounce');
});

test("an invitation's token unsubscribes nobody", async () => {
  const { anyone, guest } = await start();
  expect((await anyone.post(`/u/${guest.invitation.token}`)).status).toBe(404);
});

test('the guest is told of a complaint, and can lift it for every event', async () => {
  const { anyone, db, event, read, link, guest, address_hash, exclusionOf } = await start();
  const elsewhere = await createGuest(db, await createEvent(db), { email: guest.email });
  const complaint = { wedding_id: event.wedding_id, address_hash, reason: 'complaint' };
  await db
    .insertInto('suppression')
    .values({ ...complaint, created_at: new Date() })
    .execute();
  expect(await read(link)).toMatch(/marked as spam.*Send me e-mails again/s);
  expect((await anyone.post(link)).body).toContain(`action="${link}/undo"`);
  expect(await exclusionOf(elsewhere)).toBe('opted_out');

  await anyone.post(`${link}/undo`);
  expect([await exclusionOf(guest), await exclusionOf(elsewhere)]).toEqual([null, null]);
});
