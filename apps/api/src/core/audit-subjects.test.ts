import { randomUUID } from 'node:crypto';
import { createEvent } from '@dawat/testing';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startApp } from '../testing/app.ts';
import { MESSAGES } from '../testing/batches.ts';

async function start() {
  const started = await startApp();
  const { db, owner, signInAs } = started;
  const [holud, walima] = [await createEvent(db), await createEvent(db)];
  async function add(name, ...events) {
    const guests = events.map(({ id }) => ({ event_id: id, max_party_size: 2 }));
    return (
      await owner.post('/api/admin/households', {
        name,
        email: `${randomUUID()}@example.com`,
        guests,
      })
    ).body;
  }
  async function subjects(action, reader = owner) {
    const { body } = await reader.get('/api/admin/audit', { action });
    return body.items.map(({ subject }) => subject);
  }
  return { ...started, holud, walima, add, subjects, coHost: await signInAs('co_host', [holud]) };
}

const household = (id, name, is_deleted = false) => ({ kind: 'household', id, name, is_deleted });

test('an entry names its household as it is today, until it is erased', async () => {
  const { db, owner, holud, add, subjects } = await start();
  const { id } = await add('Shirin', holud);
  const path = `/api/admin/households/${id}`;
  await owner.patch(path, { name: 'Shirin Akter' });
  const both = async () => [
    ...(await subjects('household.created')),
    ...(await subjects('guest.created')),
  ];
  expect(await both()).toEqual(Array(2).fill(household(id, 'Shirin Akter')));
  const stored = await sql`select entry::text from audit_entry as entry`.execute(db);
  expect(JSON.stringify(stored.rows)).not.toMatch(/shirin/i);

  await owner.delete(path);
  expect(await both()).toEqual(Array(2).fill(household(id, 'Shirin Akter', true)));
  await owner.delete(`${path}?erase=true`);
  expect(await both()).toEqual([null, null]);
  expect(JSON.stringify((await owner.get('/api/admin/audit')).body)).not.toMatch(/shirin/i);
});

test('a deletion that can no longer be undone names nobody', async () => {
  const { db, owner, holud, add, subjects } = await start();
  const { id } = await add('Shirin', holud);
  await owner.delete(`/api/admin/households/${id}`);
  await db.updateTable('deletion').set({ is_cleared: true }).execute();
  expect([await subjects('household'), await subjects('guest.created')]).toEqual([
    [null, null],
    [null],
  ]);
});

test('entries follow a household through merges', async () => {
  const { owner, holud, add, subjects } = await start();
  const [a, b, c] = [await add('Rahim', holud), await add('Rahim U', holud), await add('R', holud)];
  for (const [keep_id, merge_id] of [
    [b.id, c.id],
    [a.id, b.id],
  ])
    expect((await owner.post('/api/admin/merges', { keep_id, merge_id })).status).toBe(200);
  for (const action of ['household.created', 'guest.created'])
    expect(await subjects(action)).toEqual(Array(3).fill(household(a.id, 'Rahim')));
});

test('a co-host is given no name that her lists do not give her', async () => {
  const { owner, coHost, holud, walima, add, subjects } = await start();
  const [hers, leaving] = [await add('Hers', holud), await add('Leaving', holud, walima)];
  await add('Hidden', walima);
  await coHost.delete(`/api/admin/guests/${hers.guests[0].id}`);
  await owner.delete(`/api/admin/households/${leaving.id}`);
  expect(await subjects('guest.created', coHost)).toEqual([null, household(hers.id, 'Hers', true)]);
  expect(JSON.stringify((await coHost.get('/api/admin/audit')).body)).not.toMatch(/Hidden|Leaving/);
});

test('a selection or a batch names its household if it has only one', async () => {
  const { owner, holud, add, subjects } = await start();
  const households = [await add('Alone', holud), await add('B', holud), await add('C', holud)];
  const [alone, ...others] = households.map(({ id }) => id);
  for (const household_ids of [[alone], others]) {
    const batch = { batch_id: randomUUID(), household_ids, event_ids: [holud.id] };
    const sent = await owner.post('/api/admin/send-batches', {
      ...batch,
      messages: MESSAGES,
      override_quiet_hours: true,
    });
    expect(sent.body.queued).toBe(household_ids.length);
  }
  expect(await subjects('batch')).toEqual([null, household(alone, 'Alone')]);
  for (const household_ids of [[alone], others])
    await owner.post('/api/admin/household-deletions', { household_ids });
  expect(await subjects('guest.selection_deleted')).toEqual([
    null,
    household(alone, 'Alone', true),
  ]);
});

test('an entry about the team names the teammate', async () => {
  const { owner, subjects } = await start();
  const { id } = (await owner.post('/api/admin/team', { name: 'Mama', role: 'inviter' })).body;
  await owner.patch(`/api/admin/team/${id}`, { name: 'Boro Mama' });
  expect(await subjects('team')).toEqual(
    Array(2).fill({ kind: 'teammate', id, name: 'Boro Mama', is_deleted: false }),
  );
});
