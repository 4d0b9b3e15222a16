import { HOST_NAME_PLACEHOLDER } from '@dawat/domain';
import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { refusedFields, startApp } from '../../testing/app.ts';

async function openDesk(names = ['Amin'], options = {}) {
  const app = await startApp(options);
  const event = await createEvent(app.db, { created_at: new Date(0) });
  const guests = [];
  for (const name of names) guests.push(await createGuest(app.db, event, { name }));

  const deskOf = (caller) => {
    const turn = async (request = {}) => {
      const path = `/api/admin/events/${event.id}/desk-turn`;
      return (await caller.post(path, { purpose: 'invitation', ...request })).body;
    };
    return {
      turn,
      names: async (request) => (await turn(request)).guests.map(({ name }) => name),
      mark: (guest, { others = [], ...fields } = {}) =>
        caller.put(`/api/admin/handovers/${guest.handover_id}`, {
          purpose: 'invitation',
          channel: 'whatsapp',
          guests: [{ ...guest, guest_id: guest.id }, ...others].map(({ guest_id, version }) => ({
            guest_id,
            version,
          })),
          ...fields,
        }),
    };
  };
  const read = async ({ id }) => (await app.owner.get(`/api/admin/guests/${id}`)).body;
  const rows = (table) => app.db.selectFrom(table).selectAll().execute();
  return { ...app, event, guests, deskOf, desk: deskOf(app.owner), read, rows };
}

test('a mark invites once however often it arrives, and its undo leaves the link shared', async () => {
  const { desk, owner, read, rows, clock } = await openDesk();
  const [amin] = (await desk.turn()).guests;
  await Promise.all([desk.mark(amin), desk.mark(amin)]);
  expect(await rows('hand_mark')).toMatchObject([
    { admin_user_id: owner.user.id, marked_at: clock.now() },
  ]);
  expect(await read(amin)).toMatchObject({ delivery: 'invited', is_marked_sent: true });
  expect(await rows('message_job')).toEqual([]);

  const { left, last_handover } = await desk.turn();
  expect(left).toBe(0);
  await owner.delete(`/api/admin/handovers/${last_handover.id}`);
  expect(await desk.names()).toEqual(['Amin']);
  expect(await rows('invitation')).toMatchObject([{ link_shared_at: clock.now() }]);
});

test('a link handed to an app is shared, but invites nobody', async () => {
  const { desk, owner, guests, rows, clock } = await openDesk();
  await owner.put(`/api/admin/guests/${guests[0].id}/shared-link`);
  expect(await rows('invitation')).toMatchObject([{ link_shared_at: clock.now() }]);
  expect(await desk.names()).toEqual(['Amin']);
});

test('two people on one list get different guests, until a hold runs out', async () => {
  const { desk, deskOf, signInAs, event, clock } = await openDesk([...'ABCDE']);
  const other = deskOf(await signInAs('co_host', [event]));
  const both = await Promise.all([desk.names(), other.names()]);
  expect(both.flat().sort()).toEqual([...'ABCDE']);
  expect(await other.names()).toEqual(both[1]);
  clock.advanceSeconds(15 * 60);
  expect(await other.names()).toEqual([...'ABC']);
  expect(await desk.names()).toEqual([...'DE']);
});

test('a skipped guest comes last', async () => {
  const { desk, owner, guests } = await openDesk([...'ABC']);
  await owner.put(`/api/admin/guests/${guests[0].id}/desk-skip`, { purpose: 'invitation' });
  expect(await desk.names()).toEqual([...'BCA']);
});

test('an inviter gets and marks only their own guests, and a host chooses whose', async () => {
  const { desk, deskOf, signInAs, db, event } = await openDesk();
  const aunt = await signInAs('inviter');
  await createGuest(db, event, { name: 'Bilkis', inviter_id: aunt.user.id });
  expect(await desk.names({ share: 'mine' })).toEqual([]);
  const { guests } = await desk.turn({ share: 'unassigned' });
  expect(guests).toMatchObject([{ name: 'Amin' }]);
  expect((await deskOf(aunt).turn({ share: 'anyone' })).left).toBe(1);
  expect(await deskOf(aunt).names()).toEqual(['Bilkis']);
  expect((await deskOf(aunt).mark(guests[0])).status).toBe(403);
  expect((await aunt.get('/api/admin/desk')).body.items).toMatchObject([
    { left: { invitation: 1, chase: 0, change: 0 } },
  ]);
});

test('exactly the ticked ceremonies are marked, and the one link leads to them', async () => {
  const { desk, deskOf, db, guests, anyone, read, signInAs, event } = await openDesk();
  const [{ household_id }] = guests;
  const alsoIn = async (title_en, starts_at) =>
    createGuest(db, await createEvent(db, { title_en, starts_at }), { household_id });
  const holud = await alsoIn('Holud', '2030-02-11T13:00Z');
  const akd = await alsoIn('Akd', '2030-02-12T13:00Z');

  const [amin] = (await desk.turn()).guests;
  expect(amin.other_ceremonies).toMatchObject([
    { title_en: 'Holud', paragraph: expect.stringMatching(/Holud.*11 February 2030/s) },
    { title_en: 'Akd', is_earlier: true },
  ]);
  const stranger = { guest_id: (await createGuest(db, event)).id, version: amin.version };
  expect(refusedFields(await desk.mark(amin, { others: [stranger] }))).toEqual(['guests']);

  await desk.mark(amin, { others: amin.other_ceremonies.slice(0, 1) });
  expect((await read(holud)).delivery).toBe('invited');
  expect((await read(akd)).delivery).toBe('not_invited');
  const pages = [];
  for (const { ticked, url } of amin.links) {
    const { body } = await anyone.get(new URL(url).pathname);
    pages.push([ticked, body.match(/(?<=>)(Holud|Akd)(?=<\/a)/g) ?? []]);
  }
  expect(pages).toEqual([
    [[], []],
    [[holud.id], ['Holud']],
    [[akd.id], ['Akd']],
    [
      [holud.id, akd.id],
      ['Holud', 'Akd'],
    ],
  ]);
  expect(amin.links[0].url).toBe(amin.invitation_url);

  await db.deleteFrom('hand_mark').execute();
  await db.deleteFrom('desk_hold').execute();
  const coHost = deskOf(await signInAs('co_host', [event]));
  expect((await coHost.turn()).guests[0]).toMatchObject({
    other_ceremonies: [],
    links: [amin.links[0]],
  });
});

test('a guest who answers stays on the screen until passed', async () => {
  const { desk, owner, guests } = await openDesk();
  await owner.put(`/api/admin/guests/${guests[0].id}/rsvp`, { status: 'declined' });
  expect(await desk.names({ current_guest_id: guests[0].id })).toEqual(['Amin']);
  expect(await desk.names()).toEqual([]);
});

test('only the invited are followed up, and again after three days', async () => {
  const { desk, clock } = await openDesk(['Amin', 'Bilkis']);
  const chase = { purpose: 'chase' };
  await desk.mark((await desk.turn()).guests[0]);
  const { guests, messages } = await desk.turn(chase);
  expect(guests).toMatchObject([{ name: 'Amin' }]);
  expect(messages.en.single.body).toContain('not had your answer');
  await desk.mark(guests[0], chase);
  expect(await desk.names(chase)).toEqual([]);
  clock.advanceSeconds(3 * 86_400 + 1);
  expect(await desk.names(chase)).toEqual(['Amin']);
});

test('once the form has closed a follow-up asks for a reply, and after the start there is none', async () => {
  const { desk, db, clock, event } = await openDesk();
  const chase = { purpose: 'chase' };
  await desk.mark((await desk.turn()).guests[0]);
  await db.updateTable('event').set({ rsvp_deadline: clock.now() }).execute();
  clock.advanceSeconds(4 * 86_400);
  const { guests, messages } = await desk.turn(chase);
  expect(guests).toMatchObject([{ name: 'Amin' }]);
  expect(messages.en.single.body).toContain('Please reply to this message');
  expect(messages.en.single.body).not.toContain('only a moment');

  const starts = { starts_at: clock.now() };
  await db.updateTable('event').set(starts).where('id', '=', event.id).execute();
  expect(await desk.names(chase)).toEqual([]);
});

test('a new venue lists the invited until told, and refuses a mark for the old text', async () => {
  const { desk, owner, event, clock } = await openDesk(['Amin', 'Bilkis']);
  const change = { purpose: 'change' };
  const [amin, bilkis] = (await desk.turn()).guests;
  await desk.mark(amin);
  clock.advanceSeconds(60);
  await owner.patch(`/api/admin/events/${event.id}`, { venue: 'Garden Hall' });
  expect((await desk.mark(bilkis)).body.code).toBe('details_changed');
  expect((await desk.mark(amin)).status, 'a repeat of a saved mark').toBe(204);
  const { guests } = await desk.turn(change);
  expect(guests).toMatchObject([{ name: 'Amin' }]);
  await desk.mark(guests[0], change);
  expect(await desk.names(change)).toEqual([]);
});

test('a called-off event invites nobody, and lists the invited until told', async () => {
  const { desk, owner, event } = await openDesk(['Amin', 'Bilkis']);
  const change = { purpose: 'change' };
  const [amin, bilkis] = (await desk.turn()).guests;
  await desk.mark(amin);
  await owner.post(`/api/admin/events/${event.id}/call-off`);
  expect(await desk.turn()).toMatchObject({ obstacle: 'event_called_off', guests: [] });
  expect((await desk.mark(bilkis)).body.code).toBe('event_called_off');
  const { guests, messages } = await desk.turn(change);
  expect(guests).toMatchObject([{ name: 'Amin' }]);
  expect(messages.en.single.body).toContain('called off');
  await desk.mark(guests[0], change);
  expect(await desk.names(change)).toEqual([]);
});

test('an event that needs hosts invites nobody', async () => {
  const { desk, db } = await openDesk();
  const [amin] = (await desk.turn()).guests;
  await db.updateTable('event').set({ host_name_1: HOST_NAME_PLACEHOLDER }).execute();
  expect(await desk.turn()).toMatchObject({ obstacle: 'needs_hosts', guests: [] });
  expect((await desk.mark(amin)).body.code).toBe('needs_hosts');
});

test('a loopback address and the sample are rehearsals', async () => {
  const { desk, db } = await openDesk(['Amin'], { publicUrl: 'http://localhost:3000' });
  expect((await desk.turn()).rehearsal).toBe('loopback');
  await db.updateTable('event').set({ is_sample: true }).execute();
  expect((await desk.turn()).rehearsal).toBe('sample');
});
