import { createEvent, createGuest } from '@dawat/testing';
import { expect, test } from 'vitest';
import { startImporting } from '../../guests/imports/testing/importing.ts';

const NONE = { heard_from: 0, invited: 0, waiting: 0, link_shared: 0, merged: 0 };

async function startUndoing() {
  const app = await startImporting();
  const undo = ({ body }, as = app.owner) =>
    as.delete(`/api/admin/guest-imports/${body.import_id}`);
  const recent = async (as = app.owner) =>
    (await as.get(`/api/admin/events/${app.event.id}/guest-imports`)).body.items;
  const names = async () => (await app.guests()).map(({ name }) => name);
  return { ...app, undo, recent, names };
}

test('undo removes only the guests that the import created, and only once', async () => {
  const { db, event, upload, undo, names, recent, clock } = await startUndoing();
  await createGuest(db, event, { name: 'By hand', email: null });
  await upload('Name\nEarlier');
  clock.advanceSeconds(1);
  const imported = await upload('Name\nBy hand\nEarlier\nKarim\nShirin');
  expect(await recent()).toMatchObject([{ guests: 2, names: ['Karim', 'Shirin'] }, { guests: 1 }]);

  expect((await undo(imported)).body).toEqual({ removed: 2, stayed: NONE });
  expect((await undo(imported)).body).toEqual({ removed: 0, stayed: NONE });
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
  const mail = (status, values) => (invitation_id) =>
    db
      .insertInto('message_job')
      .values({
        ...{ event_id: event.id, invitation_id, idempotency_key: invitation_id, link_version: 1 },
        ...{ kind: 'invitation', rehearsal: false, priority: 1, locale: 'en', run_at: now },
        ...{ subject: 'Dawat', body_text: 'Come', status, created_at: now },
        ...{ finished_at: status === 'queued' ? null : now, ...values },
      })
      .execute();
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

  expect((await undo(imported)).body).toEqual({
    removed: 2,
    stayed: { heard_from: 2, invited: 3, waiting: 1, link_shared: 1, merged: 1 },
  });
  expect(await names()).toEqual(Object.keys(fates).slice(0, -2));
  const orphans = db.selectFrom('message_job').where('invitation_id', 'is', null);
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
