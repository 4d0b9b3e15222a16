import { randomUUID } from 'node:crypto';
import { createEvent, createGuest, createJob } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

const RAHIM = { name: 'Rahim Uddin', phone: '+8801700000111' };

async function start() {
  const app = await startApp();
  const { db, owner } = app;
  const holud = await createEvent(db, { title_en: 'Holud', starts_at: '2030-02-11T19:00:00Z' });
  const walima = await createEvent(db, { title_bn: 'ওয়ালিমা' });
  return {
    ...app,
    holud,
    walima,
    add: async (event, guest = RAHIM, as = owner) =>
      (await as.post(`/api/admin/events/${event.id}/guests`, guest)).body,
    get: async ({ id }) => (await owner.get(`/api/admin/guests/${id}`)).body,
    list: async (event) =>
      (await owner.get('/api/admin/guests', { event_id: event.id })).body.items,
    inviteOn: (event, guests, as = owner) =>
      as.post(`/api/admin/events/${event.id}/linked-guests`, {
        guest_ids: guests.map(({ id }) => id),
      }),
    replace: ({ id }, as = owner) => as.post(`/api/admin/guests/${id}/link-replacement`),
    open: (guest, query) => app.anyone.get(pathOf(guest), query),
    upload(event, text) {
      const form = new FormData();
      form.set('file', new Blob([text]), 'guests.csv');
      return owner.post(`/api/admin/events/${event.id}/guest-imports`, form);
    },
    mail: (guest, fields = {}) =>
      createJob(db, [guest], { status: 'sent', created_at: app.clock.now(), ...fields }),
  };
}

const pathOf = ({ invitation_url }) => new URL(invitation_url).pathname;

test('the same name with the same phone or address is one person, once an event', async () => {
  const { add, holud, walima } = await start();
  const rahim = await add(holud, { ...RAHIM, email: 'rahim@example.com' });
  const salma = await add(holud, { name: 'Salma', email: 'salma@example.com' });

  expect((await add(walima, { ...RAHIM, name: 'Mrs Rahim' })).household_id).not.toBe(
    rahim.household_id,
  );
  expect((await add(walima, { name: 'Salma' })).household_id).not.toBe(salma.household_id);
  expect(await add(walima, { name: 'rahim uddin', phone: '01700-000111' })).toMatchObject({
    household_id: rahim.household_id,
    email: 'rahim@example.com',
  });
  expect((await add(walima, { name: 'Salma', email: 'Salma@example.com' })).household_id).toBe(
    salma.household_id,
  );
  const second = await add(walima);
  expect(second.name).toBe(RAHIM.name);
  expect(second.household_id).not.toBe(rahim.household_id);
});

test('lists imported into two events at the same moment are linked', async () => {
  const { upload, list, holud, walima } = await start();
  const file = 'Name,Phone\nRahim,01700000111\nSalma,01700000111';
  await Promise.all([upload(holud, file), upload(walima, file)]);
  const people = async (event) => (await list(event)).map(({ household_id }) => household_id);
  expect(new Set(await people(holud)).size).toBe(2);
  expect(await people(walima)).toEqual(await people(holud));
});

test('self-registered and sample guests are linked to nobody real', async () => {
  const { db, add, list, inviteOn, holud, walima } = await start();
  const stranger = await createGuest(db, holud, { ...RAHIM, source: 'self' });
  const sample = await add(await createEvent(db, { is_sample: true }));
  const real = await add(walima);
  expect(refusedFields(await inviteOn(walima, [sample]))).toEqual(['guest_ids']);

  const mehedi = await createEvent(db);
  await inviteOn(mehedi, [stranger]);
  await inviteOn(mehedi, [stranger]);
  const guests = [stranger, sample, real, ...(await list(mehedi))];
  expect(guests).toHaveLength(4);
  expect(new Set(guests.map(({ household_id }) => household_id)).size).toBe(3);
  expect(guests[3]).toMatchObject({ household_id: stranger.household_id, source: 'self_copy' });
});

test("a stranger's copy in another event never stands in for the guest they named", async () => {
  const { db, add, list, inviteOn, holud, walima } = await start();
  const stranger = await createGuest(db, holud, {
    ...RAHIM,
    email: 'stranger@example.com',
    source: 'self',
    invitation_type: 'family',
    max_party_size: 10,
    invitation: { status: 'accepted', party_size: 2 },
  });
  await inviteOn(walima, [stranger]);
  const [copy] = await list(walima);
  expect(copy).toMatchObject({ source: 'self_copy', max_party_size: 2, delivery: 'not_invited' });

  const rahim = await add(holud);
  expect(rahim.household_id).not.toBe(copy.household_id);
  expect((await inviteOn(walima, [rahim])).body.added).toBe(1);
  const mehedi = await createEvent(db);
  await inviteOn(mehedi, [stranger, rahim]);
  expect(await list(mehedi)).toMatchObject([
    { household_id: rahim.household_id, email: rahim.email },
  ]);
});

test('inviting on copies guests without their answers, and makes no doubles', async () => {
  const { db, list, inviteOn, holud, walima } = await start();
  const seats = { invitation_type: 'family', max_party_size: 5 };
  const invitation = { status: 'accepted', party_size: 3 };
  const nani = await createGuest(db, holud, { name: 'Nani', email: null, ...seats, invitation });
  const rahim = await createGuest(db, holud, RAHIM);
  const double = await createGuest(db, walima, RAHIM);

  const selection = [nani, rahim, { id: randomUUID() }];
  const replies = await Promise.all([inviteOn(walima, selection), inviteOn(walima, selection)]);
  expect(replies.map(({ body }) => body).sort((a, b) => a.added - b.added)).toEqual([
    { added: 0, already_listed: 2, missing: 1 },
    { added: 1, already_listed: 1, missing: 1 },
  ]);
  expect(await list(walima)).toMatchObject([
    { household_id: nani.household_id, ...seats, rsvp_status: 'pending' },
    { id: double.id },
  ]);
});

test('an edit of details holds at every event', async () => {
  const { owner, add, get, holud, walima } = await start();
  const first = await add(holud);
  const second = await add(walima, { ...RAHIM, email: 'rahim@example.com' });
  await owner.patch(`/api/admin/guests/${first.id}`, {
    name: 'Dr Rahim',
    email: null,
    note: 'VIP',
  });
  expect(await get(second)).toMatchObject({
    name: 'Dr Rahim',
    email: null,
    note: 'VIP',
  });
});

test('a re-import corrects every ceremony, and an old file does not undo it', async () => {
  const { upload, list, inviteOn, holud, walima } = await start();
  const file = (email) => `Name,Phone,Email\nRahim,01700000111,${email}`;
  await upload(holud, file('old@example.com'));
  await inviteOn(walima, await list(holud));
  await upload(holud, file('new@example.com'));
  await upload(walima, file('old@example.com'));
  for (const event of [holud, walima]) {
    expect(await list(event)).toMatchObject([{ email: 'new@example.com' }]);
  }
});

test('a co-host reaches no other event through a person', async () => {
  const { signInAs, add, get, open, mail, inviteOn, replace, holud, walima } = await start();
  const coHost = await signInAs('co_host', [holud]);
  const salma = { ...RAHIM, name: 'Salma' };
  const hidden = await add(walima, salma);
  expect((await add(holud, salma, coHost)).household_id).not.toBe(hidden.household_id);

  const [own, other] = [await add(holud), await add(walima)];
  await Promise.all([mail(own), mail(other)]);
  expect((await open(own)).body).not.toContain(pathOf(other));
  expect((await inviteOn(walima, [own], coHost)).status).toBe(403);
  expect((await inviteOn(holud, [hidden], coHost)).status).toBe(403);
  expect((await replace(other, coHost)).status).toBe(403);
  expect((await coHost.get(`/api/admin/guests/${own.id}/other-ceremonies`)).body.items).toEqual([]);
  expect((await replace(own, coHost)).body).toEqual({ replaced: 1, out_of_reach: 1 });
  expect(await get(other)).toEqual({ ...other, delivery: 'invited' });
});

test('replacing a link ends all of the person’s links and their waiting mail', async () => {
  const { db, add, get, open, mail, replace, holud, walima } = await start();
  const guests = [await add(holud), await add(walima)];
  const bystander = await add(holud, { ...RAHIM, name: 'Salma' });
  await mail(guests[0]);
  await mail(guests[1], { status: 'queued', kind: 'reminder' });
  await db.updateTable('invitation').set({ opened_at: new Date(), status: 'declined' }).execute();

  expect((await replace(guests[0])).body).toEqual({ replaced: 2, out_of_reach: 0 });
  for (const guest of guests) {
    const now = await get(guest);
    expect(now).toMatchObject({
      delivery: 'not_invited',
      opened_at: null,
      rsvp_status: 'declined',
    });
    expect([(await open(guest)).status, (await open(now)).status]).toEqual([404, 200]);
  }
  expect((await open(bystander)).status).toBe(200);
  expect(
    await db.selectFrom('message_job').select(['status', 'reason']).orderBy('kind').execute(),
  ).toEqual([
    { status: 'sent', reason: null },
    { status: 'skipped', reason: 'link_replaced' },
  ]);

  await mail(guests[0]);
  expect((await get(guests[0])).delivery).toBe('invited');
});
