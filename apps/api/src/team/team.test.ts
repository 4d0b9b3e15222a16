import { randomUUID } from 'node:crypto';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../guests/imports/testing/importing.ts';
import { caller, refusedFields } from '../testing/app.ts';

const TEAM = '/api/admin/team';
const CREDENTIALS = { email: 'mama@example.com', password: 'a long enough password' };
const tokenOf = ({ join_url }) => join_url.split('#')[1];

async function startTeam() {
  const app = await startImporting();
  const add = async (role = 'inviter', events = []) =>
    (await app.owner.post(TEAM, { name: 'Boro Mama', role, event_ids: events.map(({ id }) => id) }))
      .body;
  async function join(link, credentials) {
    const response = await app.anyone.post('/api/join', { token: tokenOf(link), ...credentials });
    const device = caller(app.app, { cookie: response.headers['set-cookie']?.split(';')[0] ?? '' });
    return {
      ...response,
      device,
      isIn: async () => (await device.get('/api/session')).status === 200,
    };
  }
  return { ...app, add, join };
}

test('looking at a link spends nothing, and of three who press at once one joins', async () => {
  const { add, join, anyone, owner } = await startTeam();
  const member = await add();
  const offer = await anyone.post('/api/join/preview', { token: tokenOf(member) });
  expect(offer.body).toEqual({ name: 'Boro Mama', role: 'inviter' });

  const tries = await Promise.all([join(member), join(member), join(member)]);
  expect(tries.map(({ status }) => status).sort()).toEqual([201, 403, 403]);
  expect((await owner.get(TEAM)).body.items).toMatchObject([{ access: 'joined' }]);
  const [entry] = (await owner.get('/api/admin/audit')).body.items;
  expect(entry).toMatchObject({ action: 'team.member_joined', actor_name: 'Boro Mama' });
});

test('someone with no password stays signed in for a year, and a co-host for 30 days', async () => {
  const { add, join, clock, event } = await startTeam();
  const devices = [
    await join(await add('inviter')),
    await join(await add('door', [event])),
    await join(await add('co_host', [event]), CREDENTIALS),
  ];
  const whoIsIn = () => Promise.all(devices.map(({ isIn }) => isIn()));
  expect(devices[0].headers['set-cookie']).toContain(`Max-Age=${365 * 86_400}`);
  expect(await whoIsIn()).toEqual([true, true, true]);
  clock.advanceSeconds(31 * 86_400);
  expect(await whoIsIn()).toEqual([true, true, false]);
  clock.advanceSeconds(335 * 86_400);
  expect(await whoIsIn()).toEqual([false, false, false]);
});

test('a link expires', async () => {
  const { add, join, db, clock, owner } = await startTeam();
  const member = await add();
  expect(new Date(member.expires_at) - clock.now()).toBe(7 * 24 * 3_600_000);
  await db.updateTable('access_link').set({ expires_at: clock.now() }).execute();
  expect((await join(member)).body.code).toBe('join_link_spent');
  expect((await owner.get(TEAM)).body.items).toMatchObject([{ access: 'needs_link' }]);
});

test('a co-host chooses an address and a password, and a mistake leaves the link whole', async () => {
  const { add, join, event, owner, anyone } = await startTeam();
  const member = await add('co_host', [event]);
  expect(refusedFields(await join(member))).toEqual(['email', 'password']);
  expect(refusedFields(await join(member, { ...CREDENTIALS, email: owner.user.email }))).toEqual([
    'email',
  ]);
  const { device } = await join(member, CREDENTIALS);
  expect((await device.get('/api/admin/events')).body.items).toMatchObject([{ id: event.id }]);
  expect((await anyone.post('/api/session', CREDENTIALS)).status).toBe(200);

  await owner.post(`${TEAM}/${member.id}/link`);
  expect((await anyone.post('/api/session', CREDENTIALS)).status).toBe(401);
});

test('a new link, the end of access and a promotion each shut out the earlier device', async () => {
  const { add, join, owner, event } = await startTeam();
  const member = await add();
  const path = `${TEAM}/${member.id}`;
  const reissue = async () => (await owner.post(`${path}/link`)).body;
  let link = member;
  for (const change of [
    reissue,
    () => owner.delete(`${path}/access`),
    () => owner.patch(path, { role: 'co_host', event_ids: [event.id] }),
  ]) {
    const { isIn } = await join(link);
    expect(await isIn()).toBe(true);
    await change();
    expect(await isIn()).toBe(false);
    link = await reissue();
  }
  await owner.delete(`${path}/access`);
  expect((await join(link, CREDENTIALS)).status).toBe(403);
});

test('a role must come with the right events, and the owner cannot be shut out', async () => {
  const { owner, event } = await startTeam();
  for (const [role, event_ids] of [
    ['co_host', []],
    ['door', []],
    ['door', [randomUUID()]],
    ['inviter', [event.id]],
  ]) {
    expect(refusedFields(await owner.post(TEAM, { name: 'A', role, event_ids }))).toEqual([
      'event_ids',
    ]);
  }
  expect((await owner.delete(`${TEAM}/${owner.user.id}/access`)).status).toBe(404);
  expect((await owner.get(TEAM)).body.items).toEqual([]);
});

test('guests are assigned singly or in bulk, and stay in sight when their relative leaves', async () => {
  const { add, owner, db, event, edit } = await startTeam();
  const { id: inviter_id } = await add();
  const [one, two, spare] = await Promise.all([1, 2, 3].map(() => createGuest(db, event)));
  const path = `/api/admin/events/${event.id}`;
  const listed = async (id) => (await owner.get('/api/admin/guests', { inviter_id: id })).body;
  await owner.post(`${path}/guests`, { name: 'Rahima', inviter_id });
  await edit(one, { inviter_id });
  await owner.post(`${path}/guest-changes`, { guest_ids: [two.id], inviter_id });
  await owner.post(`${path}/guest-changes`, { guest_ids: [two.id], add_tags: ['Sylhet'] });
  expect((await listed(inviter_id)).total).toBe(3);
  expect((await listed('none')).items).toMatchObject([{ id: spare.id }]);

  await owner.delete(`${TEAM}/${inviter_id}/access`);
  await edit(one, { inviter_id: null });
  expect((await owner.get('/api/admin/relatives')).body.items).toContainEqual({
    id: inviter_id,
    name: 'Boro Mama',
    event_ids: [],
    stranded: 2,
  });
  const unfit = [
    inviter_id,
    (await add('door', [event])).id,
    (await add('co_host', [await createEvent(db)])).id,
    randomUUID(),
  ];
  for (const id of unfit)
    expect(refusedFields(await edit(spare, { inviter_id: id }))).toEqual(['inviter_id']);
});

test('a name with no contact is the same guest only from the same relative', async () => {
  const { add, upload, guests, edit } = await startTeam();
  const [mama, khala] = [await add(), await add()];
  const from = async ({ id }) =>
    (await upload('Name,Phone\nDriver,\nRahima,01711000001\n', { defaults: { inviter_id: id } }))
      .body;
  expect(await from(mama)).toMatchObject({ created: 2 });
  expect(await from(khala)).toMatchObject({ created: 1, unchanged: 1 });
  const mamas = (await guests()).filter(({ inviter_id }) => inviter_id === mama.id);
  expect(mamas.map(({ name }) => name)).toEqual(['Driver', 'Rahima']);

  for (const guest of mamas) await edit(guest, { inviter_id: null });
  expect(await from(mama)).toMatchObject({ created: 0, unchanged: 2 });
});
