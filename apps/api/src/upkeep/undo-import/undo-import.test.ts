import { createEvent, createGuest, createJob } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../../guests/imports/testing/importing.ts';

const NONE = { heard_from: 0, invited: 0, waiting: 0, link_shared: 0, merged: 0, edited: 0 };

async function startUndoing() {
  const app = await startImporting();
  const recent = async (as = app.owner) =>
    (await as.get(`/api/admin/events/${app.event.id}/guest-imports`)).body.items;
  const names = async () => (await app.guests()).map(({ name }) => name);
  return { ...app, recent, names };
}

test('undo removes only the guests that the import created, and only once', async () => {
  const { db, event, upload, undo, names, recent, clock } = await startUndoing();
  await createGuest(db, event, { name: 'By hand', email: null });
  await upload('Name\nEarlier');
  clock.advanceSeconds(1);
  const imported = await upload('Name\nBy hand\nEarlier\nKarim\nShirin');
  expect(await recent()).toMatchObject([{ guests: 2, names: ['Karim', 'Shirin'] }, { guests: 1 }]);

  expect((await undo(imported)).body).toMatchObject({ removed: 2, stayed: NONE });
  expect((await undo(imported)).body).toMatchObject({ removed: 0, stayed: NONE });
  expect(await names()).toEqual(['By hand', 'Earlier']);
  expect(await recent()).toHaveLength(1);
  const audit = db.selectFrom('audit_entry').where('action', '=', 'guest.import_undone');
  expect(await audit.select('details').execute()).toEqual([{ details: { removed: 2, ...NONE } }]);
  expect((await undo({ body: { import_id: crypto.randomUUID() } })).status).toBe(404);
});

test('a guest whose link may be out stays, and is counted under the reason', async () => {
  const { db, event, upload, undo, names, clock } = await startUndoing();
  const now = clock.now();
  const set = (values) => (id) =>
    db.updateTable('invitation').set(values).where('id', '=', id).execute();
  const mail = (status, values) => (_, id) =>
    createJob(db, [{ id, event_id: event.id }], {
      ...{ subject: 'Dawat', body_text: 'Come', status, created_at: now },
      ...{ finished_at: status === 'queued' ? null : now, ...values },
    });
  const fates = {
    Answered: set({ status: 'declined', answered_at: now }),
    Called: (invitation_id) =>
      db
        .insertInto('hand_mark')
        .values({ invitation_id, purpose: 'invitation', channel: 'call', marked_at: now })
        .execute(),
    Mailed: mail('sent'),
    Merged: (_, guest_id) =>
      db.insertInto('merged_guest').values({ id: crypto.randomUUID(), guest_id }).execute(),
    Opened: set({ opened_at: now }),
    Perhaps: mail('failed', { unknown_outcomes: 1 }),
    Printed: set({ link_shared_at: now }),
    Queued: mail('queued'),
    Failed: mail('failed'),
    Rehearsed: mail('sent', { rehearsal: true }),
  };
  const imported = await upload(['Name', ...Object.keys(fates)].join('\n'));
  const invitations = await db
    .selectFrom('invitation')
    .innerJoin('guest', 'guest.id', 'guest_id')
    .select(['invitation.id', 'guest_id', 'name'])
    .execute();
  for (const { id, guest_id, name } of invitations) await fates[name](id, guest_id);

  expect((await undo(imported)).body).toMatchObject({
    removed: 2,
    stayed: { heard_from: 2, invited: 3, waiting: 1, link_shared: 1, merged: 1 },
  });
  expect(await names()).toEqual(Object.keys(fates).slice(0, -2));
  const orphans = db
    .selectFrom('message_job')
    .where('id', 'not in', db.selectFrom('message_guest').select('job_id'));
  expect(await orphans.select('body_text').execute()).toEqual(Array(2).fill({ body_text: null }));
});

test('a co-host sees and undoes an import only in their own events', async () => {
  const { db, event, upload, undo, recent, signInAs } = await startUndoing();
  await createEvent(db, { ceremony: 'holud', title_en: 'Holud' });
  const imported = await upload('Name,Holud,Walima\nKarim,y,y\nShirin,y,');
  const coHost = await signInAs('co_host', [event]);

  expect(await recent(coHost)).toMatchObject([{ guests: 1, event_ids: [event.id] }]);
  expect((await undo(imported, coHost)).body.removed).toBe(1);
  expect((await undo(imported, coHost)).status).toBe(403);
  expect((await undo(imported)).body.removed).toBe(2);
});

const FIRST = 'Name,Phone,Seats\nKarim,01700000101,2\nSalma,01700000102,2\nRafi,01700000103,2';

test('an import that only updates is undone to the last value, and can be made again', async () => {
  const { upload, undo, recent, households, clock } = await startUndoing();
  await upload(FIRST);
  const before = await households();
  clock.advanceSeconds(1);
  const wrong = `Name,Phone,Seats,Plus one name,Tags,Side
Kareem,01700000101,5,Mina,office,Bride\nSalma,01700000999,2,,,\nRafi,01700000103,2,,,`;
  const imported = await upload(wrong);
  expect(await recent()).toMatchObject([{ guests: 0, updated: 2 }, { guests: 3 }]);

  expect((await undo(imported)).body).toMatchObject({ removed: 0, restored: 2, changes_kept: 0 });
  expect(await households()).toEqual(before);
  expect(await recent()).toHaveLength(1);
  expect((await upload(wrong)).body).toMatchObject({ created: 0, updated: 2, problems: [] });
});

test('what was edited or answered since stays', async () => {
  const { upload, undo, guests, edit, owner, clock } = await startUndoing();
  await upload(FIRST);
  const imported = await upload(`${FIRST.replaceAll(',2', ',5')}\nZakir,01700000104,1`);
  clock.advanceSeconds(1);
  const [karim, rafi, , zakir] = await guests();
  await edit(karim, { max_party_size: 6 });
  await owner.put(`/api/admin/guests/${rafi.id}/rsvp`, { status: 'accepted', party_size: 4 });
  await edit(zakir, { phone: '01700000999' });

  expect((await undo(imported)).body).toMatchObject({
    stayed: { edited: 1 },
    restored: 1,
    changes_kept: 2,
  });
  expect((await guests()).map(({ max_party_size }) => max_party_size)).toEqual([6, 5, 2, 1]);
});

test('imports undone in the order in which they were made leave nothing behind', async () => {
  const { db, upload, undo, guests, households } = await startUndoing();
  const first = await upload(FIRST);
  const second = await upload(FIRST.replace(',2', ',3'));
  const third = await upload(FIRST.replace(',2', ',4'));
  const other = await upload(FIRST, { to: await createEvent(db) });
  await undo(second);
  await undo(third);
  expect((await guests())[0].max_party_size).toBe(2);
  await undo(first);
  expect([await guests(), (await households()).length]).toEqual([[], 3]);
  await undo(other);
  expect(await households()).toEqual([]);
});

test('households on no list are undone too, and not by a co-host', async () => {
  const { upload, undo, owner, households, event, signInAs } = await startUndoing();
  const imported = await upload(FIRST, { to: null });
  const coHost = await signInAs('co_host', [event]);
  expect((await owner.get('/api/admin/guest-imports')).body.items).toMatchObject([
    { households: 3 },
  ]);
  expect((await coHost.get('/api/admin/guest-imports')).body.items).toEqual([]);
  await undo(imported, coHost);
  expect(await households()).toHaveLength(3);
  expect((await undo(imported)).body).toMatchObject({ households_removed: 3 });
  expect(await households()).toEqual([]);
});
