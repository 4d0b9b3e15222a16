import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { PUBLIC_URL, refusedFields, startApp } from '../../testing/app.ts';

async function startDoor() {
  const app = await startApp();
  const event = await createEvent(app.db);
  const guest = await createGuest(app.db, event, {
    name: 'রহিম উদ্দিন',
    known_as: 'Boro Mama',
    email: 'hidden@example.com',
    phone: '+8801712345678',
    postal_address: 'Dhanmondi',
    note: 'diabetic',
    max_party_size: 4,
    invitation_type: 'family',
    invitation: { status: 'accepted', party_size: 4, answered_at: app.clock.now() },
  });
  const door = await app.signInAs('door', [event]);
  const path = `/api/admin/events/${event.id}`;
  return {
    ...app,
    event,
    guest,
    door,
    path,
    checkIn: (body, who = door) => who.post(`/api/admin/guests/${guest.id}/check-in`, body),
    search: async (q) => (await door.get(`${path}/door/guests`, { q })).body,
    scan: async (code) => (await door.post(`${path}/door/scan`, { code })).body,
    arrived: async () => (await app.owner.get(`${path}/summary`)).body.arrived,
  };
}

const linkOf = (guest) => `${PUBLIC_URL}/i/${guest.invitation.token}`;

test('a guest is found by name in either script or the end of a phone, and by nothing private', async () => {
  const { search } = await startDoor();
  for (const q of ['রহি', 'rahim', 'mama', '678', '৫৬৭৮', '01712-345678']) {
    expect((await search(q)).total, q).toBe(1);
  }
  for (const q of ['hidden', '@', 'Dhanmondi', 'diabetic', '1712', '%', 'mama 345678', '\0x']) {
    expect((await search(q)).total, q).toBe(0);
  }
  // A right guess at the fifth digit looks the same as a wrong one.
  expect(await search('45678')).toEqual(await search('95678'));
});

test('door staff are given no link, address or whole phone, and a host the whole guest', async () => {
  const { guest, owner, checkIn, search, scan } = await startDoor();
  const shown = {
    id: guest.id,
    event_id: guest.event_id,
    name: 'রহিম উদ্দিন',
    known_as: 'Boro Mama',
    phone_ending: '5678',
    rsvp_status: 'accepted',
    party_size: 4,
    max_party_size: 4,
    arrived: 6,
  };
  expect((await checkIn({ arrived: 6 })).body).toEqual(shown);
  expect((await search('mama')).items).toEqual([shown]);
  expect(await scan(linkOf(guest))).toEqual({ outcome: 'found', guest: shown });
  expect((await checkIn({ arrived: 6 }, owner)).body.invitation_url).toBe(linkOf(guest));
});

test('three doors checking in one family count it once', async () => {
  const { db, event, signInAs, checkIn, arrived } = await startDoor();
  const doors = await Promise.all([1, 2, 3].map(() => signInAs('door', [event])));
  const replies = await Promise.all(
    doors.map((door) => checkIn({ arrived: 4, seen: 0, tap_id: randomUUID() }, door)),
  );
  expect(replies.map(({ body }) => body.arrived)).toEqual([4, 4, 4]);
  expect(await arrived()).toBe(4);
  expect(await db.selectFrom('audit_entry').select('action').execute()).toEqual([
    { action: 'guest.checked_in' },
  ]);
});

test('a late tap or retry does not undo a newer count', async () => {
  const { checkIn } = await startDoor();
  const first = { arrived: 4, seen: 0, tap_id: randomUUID() };
  await checkIn(first);
  expect((await checkIn({ arrived: 2, seen: 0, tap_id: randomUUID() })).body.arrived).toBe(4);
  await checkIn({ arrived: 0, seen: 4, tap_id: randomUUID() });
  expect((await checkIn(first)).body.arrived).toBe(0);
  expect(refusedFields(await checkIn({ arrived: -1 }))).toEqual(['arrived']);
});

test('walk-ins count once, and stay undone', async () => {
  const { door, path, checkIn, arrived } = await startDoor();
  const walkIn = `${path}/walk-ins/${randomUUID()}`;
  await checkIn({ arrived: 5 });
  await Promise.all([door.put(walkIn, { arrived: 3 }), door.put(walkIn, { arrived: 3 })]);
  expect(await arrived()).toBe(8);
  const count = await door.get(`${path}/door/count`);
  expect(count.body).toEqual({ expected: 4, arrived: 8, walk_ins: 3 });
  await door.delete(walkIn);
  await door.put(walkIn, { arrived: 3 });
  expect(await arrived()).toBe(5);
});

test("another event's code names it, and finds only someone who is on this list too", async () => {
  const { db, door, guest, scan } = await startDoor();
  const holud = await createEvent(db, { title_en: 'Holud', title_bn: 'হলুদ' });
  const stranger = await createGuest(db, holud);
  const same = await createGuest(db, holud, { household_id: guest.household_id });
  expect(await scan(linkOf(stranger))).toEqual({
    outcome: 'other_ceremony',
    ceremony: { title_en: 'Holud', title_bn: 'হলুদ' },
  });
  expect((await scan(linkOf(same))).guest.id).toBe(guest.id);
  for (const code of ['', 'WIFI:S:hall;;', `${linkOf(guest)}x`]) {
    expect(await scan(code)).toEqual({ outcome: 'unknown' });
  }

  const refused = [
    await door.post(`/api/admin/guests/${stranger.id}/check-in`, { arrived: 1 }),
    await door.get(`/api/admin/events/${holud.id}/door/guests`, { q: 'guest' }),
    await door.put(`/api/admin/events/${holud.id}/walk-ins/${randomUUID()}`, { arrived: 1 }),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403]);
  expect((await door.get('/api/admin/door-events')).body.total).toBe(1);
});

test('a merge keeps both the code and the arrival', async () => {
  const { db, event, guest, owner, path, checkIn, scan } = await startDoor();
  const kept = await createGuest(db, event);
  await checkIn({ arrived: 3, tap_id: randomUUID() });
  await owner.post(`${path}/merges`, { keep_id: kept.id, merge_id: guest.id });
  expect((await scan(linkOf(guest))).guest).toMatchObject({ id: kept.id, arrived: 3 });
});

test('only a guest who has accepted is shown a code, as an image of its own', async () => {
  const { db, event, guest, anyone } = await startDoor();
  const page = `/i/${guest.invitation.token}`;
  expect((await anyone.get(page)).body).toContain(`<img src="${page}/code.svg"`);
  expect((await anyone.get(`${page}/code.svg`)).headers['content-type']).toContain('image/svg+xml');
  expect((await anyone.get(`${page}x/code.svg`)).status).toBe(404);
  const undecided = await createGuest(db, event);
  expect((await anyone.get(`/i/${undecided.invitation.token}`)).body).not.toContain('code.svg');
});
