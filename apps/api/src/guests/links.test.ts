import { randomUUID } from 'node:crypto';
import { qrCode } from '@dawat/render';
import { createEvent, createGuest } from '@dawat/testing';
import { queueDueWaves } from '@dawat/worker';
import { expect, test } from 'vitest';
import { PUBLIC_URL, startApp } from '../testing/app.ts';
import { MESSAGES, pane, REAL_MAIL } from '../testing/batches.ts';
import { FORM, wordsOf } from '../testing/guest.ts';

const pathIn = (text) => text.match(/\/i\/\w+/)[0];
const codeOf = (path) => qrCode(PUBLIC_URL + path, '').markup.match(/ d="[^"]{100,}"/)[0];
const ownPath = ({ invitation }) => `/i/${invitation.token}`;

/** One household, on the lists of three events. */
async function start() {
  const app = await startApp({ mail: REAL_MAIL });
  const { db, owner, anyone } = app;
  const guests = {};
  for (const [day, title_en] of ['Holud', 'Akd', 'Walima'].entries()) {
    const event = await createEvent(db, { title_en, starts_at: `2030-02-1${day}T13:00Z` });
    const guest = await createGuest(db, event, { household_id: guests.holud?.household_id });
    guests[title_en.toLowerCase()] = { ...guest, event };
  }
  const jobs = () => db.selectFrom('message_job').selectAll();

  /** Gives the mail's link, and leaves the mail with this status. */
  async function mail(guest, { as = owner, status = 'sent' } = {}) {
    const batch_id = randomUUID();
    const batch = {
      batch_id,
      guest_ids: [guest.id],
      messages: MESSAGES,
      override_quiet_hours: true,
    };
    await as.post(`/api/admin/events/${guest.event_id}/send-batches`, batch);
    await db.updateTable('message_job').set({ status }).where('batch_id', '=', batch_id).execute();
    return pathIn((await jobs().where('batch_id', '=', batch_id).executeTakeFirst()).body_text);
  }

  /** The titles of the events on a page, in order. */
  async function listedAt(path) {
    const page = await anyone.get(path);
    expect(page.status, path).toBe(200);
    return [...new Set(wordsOf(page).match(/(Holud|Akd|Walima)(?= Nusrat| \w+day)/g))];
  }

  return {
    ...app,
    ...guests,
    jobs,
    mail,
    listedAt,
    printed: async ({ id, event_id }, as = owner) =>
      String(
        (
          await as.post(`/api/admin/events/${event_id}/print/invitations`, {
            layout: 'labels',
            guest_ids: [id],
          })
        ).bytes,
      ),
    statusAt: async (path) => (await anyone.get(path)).status,
    read: async ({ id }) => (await owner.get(`/api/admin/guests/${id}`)).body,
    decline: (path) => anyone.post(`${path}/rsvp`, 'answer=decline', FORM),
    replace: ({ id }, as = owner) => as.post(`/api/admin/guests/${id}/link-replacement`),
    turn: async ({ event_id }, as = owner) =>
      (await as.post(`/api/admin/events/${event_id}/desk-turn`, { purpose: 'invitation' })).body
        .guests[0],
    mark: ({ handover_id, id, version }, as = owner) =>
      as.put(`/api/admin/handovers/${handover_id}`, {
        purpose: 'invitation',
        channel: 'sms',
        guests: [{ guest_id: id, version }],
      }),
  };
}

test('a mail opens its event and those already sent, and an earlier link gains none', async () => {
  const { mail, listedAt, read, holud, akd, walima } = await start();
  expect(await mail(holud)).toBe(ownPath(holud));
  await mail(akd, { status: 'queued' });
  const both = await mail(walima);

  expect(await listedAt(both)).toEqual(['Holud', 'Walima']);
  expect(await listedAt(ownPath(holud))).toEqual(['Holud']);
  expect(pathIn((await read(walima)).invitation_url)).toBe(ownPath(walima));
  expect(await listedAt(ownPath(walima))).toEqual(['Walima']);
});

test('the same events give the same link, by mail, in a preview and on paper', async () => {
  const { mail, printed, owner, db, holud, walima } = await start();
  await mail(holud);
  const [both, again] = await Promise.all([mail(walima), mail(walima)]);
  expect(again).toBe(both);
  expect(await mail(holud)).toBe(both);

  const path = `/api/admin/events/${walima.event_id}`;
  const draft = { guest_id: walima.id, message: pane('Come') };
  expect(pathIn((await owner.post(`${path}/send-batches/preview`, draft)).body.text)).toBe(both);
  expect(await printed(walima)).toContain(codeOf(both));
  expect(await db.selectFrom('link').selectAll().execute()).toHaveLength(4);
});

test('a link answers any event that it opens and no other, and is confirmed with that link', async () => {
  const { mail, decline, read, jobs, anyone, holud, akd, walima } = await start();
  await mail(holud);
  const both = await mail(walima);
  const answers = () =>
    Promise.all([holud, akd, walima].map(async (one) => (await read(one)).rsvp_status));

  const form = `answer.${holud.event_id}=decline&answer.${akd.event_id}=decline`;
  expect((await anyone.post(`${both}/rsvp`, form, FORM)).headers.location).toBe(both);
  expect(await answers()).toEqual(['declined', 'pending', 'pending']);
  expect((await read(akd)).opened_at).toBeNull();

  await decline(ownPath(akd));
  const confirmations = await jobs().where('kind', '=', 'confirmation').execute();
  expect(confirmations.map(({ token }) => `/i/${token}`).sort()).toEqual(
    [both, ownPath(akd)].sort(),
  );
});

test("a co-host is given no link to another's event, and a change of team changes no link", async () => {
  const { mail, printed, listedAt, turn, signInAs, owner, holud, akd, walima } = await start();
  await mail(walima);
  const owners = await mail(akd);
  const coHost = await signInAs('co_host', [holud.event, akd.event]);
  expect(await listedAt(owners)).toEqual(['Akd', 'Walima']);

  const { links } = await turn(holud, coHost);
  const hers = await mail(holud, { as: coHost });
  expect(links.map(({ url }) => pathIn(url))).toEqual([hers]);
  expect(await listedAt(hers)).toEqual(['Holud', 'Akd']);
  expect(await printed(holud, coHost)).toContain(codeOf(hers));

  expect((await owner.delete(`/api/admin/team/${coHost.user.id}/access`)).status).toBeLessThan(300);
  expect(await listedAt(hers)).toEqual(['Holud', 'Akd']);
});

test("a wave opens the events already sent that all of its event's hosts may see", async () => {
  const { mail, listedAt, jobs, signInAs, db, context, clock, holud, akd, walima } = await start();
  for (const guest of [holud, akd, walima]) await mail(guest);
  await signInAs('co_host', [holud.event, akd.event]);
  const coming = { status: 'accepted', party_size: 1 };
  await db.updateTable('invitation').set(coming).where('guest_id', '=', holud.id).execute();
  clock.set('2030-02-03T10:00+06:00');
  await queueDueWaves(context);

  const [{ token }] = await jobs().where('kind', '=', 'reminder').execute();
  expect(await listedAt(`/i/${token}`)).toEqual(['Holud', 'Akd']);
});

test('replacing ends every link that opens an event of yours, and whatever relied on one', async () => {
  const { mail, turn, mark, replace, statusAt, read, jobs, signInAs, holud, akd, walima } =
    await start();
  const coHost = await signInAs('co_host', [holud.event]);
  await mail(walima);
  const two = await mail(holud);
  const atDesk = await turn(akd);
  await mark(atDesk);
  const three = await mail(walima, { status: 'queued' });

  await replace(holud, coHost);
  for (const path of [ownPath(holud), two, three]) expect(await statusAt(path), path).toBe(404);
  for (const guest of [akd, walima]) expect(await statusAt(ownPath(guest))).toBe(200);
  const deliveries = [holud, akd, walima].map(async (guest) => (await read(guest)).delivery);
  expect(await Promise.all(deliveries)).toEqual(['not_invited', 'not_invited', 'invited']);
  expect(await jobs().where('status', '!=', 'sent').execute()).toMatchObject([
    { status: 'skipped', reason: 'link_replaced' },
  ]);
  expect((await mark({ ...atDesk, handover_id: randomUUID() })).body.code).toBe('details_changed');
});

test("a deleted guest's event is closed until the deletion is undone", async () => {
  const { mail, decline, listedAt, statusAt, read, owner, anyone, holud, walima } = await start();
  const remove = async ({ id, event_id }) =>
    (await owner.post(`/api/admin/events/${event_id}/guest-deletions`, { guest_ids: [id] })).body;
  await mail(holud);
  const both = await mail(walima);

  const { deletion_id } = await remove(walima);
  expect(await statusAt(ownPath(walima))).toBe(404);
  expect(await listedAt(both)).toEqual(['Holud']);
  expect((await anyone.post(`${both}/cancel`)).status).toBe(404);
  expect((await decline(both)).status).toBe(404);
  expect((await read(holud)).rsvp_status).toBe('pending');

  await owner.post(`/api/admin/deletions/${deletion_id}/restoration`);
  expect(await listedAt(both)).toEqual(['Holud', 'Walima']);
  expect(await statusAt(ownPath(walima))).toBe(200);
});

test('undoing a deletion brings back no link that was replaced meanwhile', async () => {
  const { mail, replace, statusAt, read, owner, holud, walima } = await start();
  await mail(walima);
  const path = `/api/admin/events/${walima.event_id}/guest-deletions`;
  const { deletion_id } = (await owner.post(path, { guest_ids: [walima.id] })).body;
  await replace(holud);
  await owner.post(`/api/admin/deletions/${deletion_id}/restoration`);

  const { invitation_url, delivery } = await read(walima);
  expect([await statusAt(ownPath(walima)), await statusAt(pathIn(invitation_url))]).toEqual([
    404, 200,
  ]);
  expect(delivery).toBe('not_invited');
});

test('after a merge a link opens the same events, for the kept household', async () => {
  const { mail, listedAt, decline, read, replace, statusAt, owner, db, holud, akd, walima } =
    await start();
  const double = await createGuest(db, holud.event);
  await mail(double);
  const both = await mail(
    await createGuest(db, walima.event, { household_id: double.household_id }),
  );
  await mail(akd);
  await owner.post('/api/admin/merges', {
    keep_id: holud.household_id,
    merge_id: double.household_id,
  });

  expect(await listedAt(both)).toEqual(['Holud', 'Walima']);
  await decline(both);
  expect((await read(walima)).rsvp_status).toBe('declined');
  await replace(akd);
  for (const path of [both, ownPath(double)]) expect(await statusAt(path)).toBe(404);
});

test("replacing ends a link that a co-host's merge left with the other household", async () => {
  const { mail, replace, statusAt, signInAs, db, holud, walima } = await start();
  const double = await createGuest(db, holud.event);
  await mail(double);
  const both = await mail(
    await createGuest(db, walima.event, { household_id: double.household_id }),
  );
  const coHost = await signInAs('co_host', [holud.event]);
  const merge = { keep_id: holud.household_id, merge_id: double.household_id };
  expect((await coHost.post('/api/admin/merges', merge)).status).toBe(200);

  expect(await statusAt(both)).toBe(200);
  await replace(holud, coHost);
  expect(await statusAt(both)).toBe(404);
});

test('a door takes a link for any event that it opens', async () => {
  const { mail, owner, holud, akd, walima } = await start();
  await mail(holud);
  const code = await mail(walima);
  const scan = async ({ event_id }) =>
    (await owner.post(`/api/admin/events/${event_id}/door/scan`, { code })).body;
  for (const guest of [holud, walima]) {
    expect(await scan(guest)).toMatchObject({ outcome: 'found', guest: { id: guest.id } });
  }
  expect(await scan(akd)).toMatchObject({
    outcome: 'other_ceremony',
    guest: { id: akd.id },
    ceremony: { title_en: 'Walima' },
  });
});
