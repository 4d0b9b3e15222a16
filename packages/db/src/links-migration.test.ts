import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import { createDatabase, createEarlyGuest, createEvent } from '../../testing/src/index.ts';
import { migrateDown, migrateUp } from './migrator.ts';
import { newToken } from './tokens.ts';

test('each old token is fixed to the events that it led to, its own first', async () => {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, '036_invited');
  const insert = (table, row) => db.insertInto(table).values(row).returningAll().executeTakeFirst();
  const person_id = randomUUID();
  async function add(title_en, day, job, { invitation, ...fields } = {}) {
    const event = await createEvent(db, { title_en, starts_at: `2030-02-${day}`, ...fields });
    const guest = await createEarlyGuest(db, event, { person_id, invitation });
    await insert('message_job', {
      ...{ event_id: event.id, invitation_id: guest.invitation.id, idempotency_key: randomUUID() },
      ...{ kind: 'invitation', rehearsal: false, priority: 1, locale: 'en', link_version: 1 },
      ...{ run_at: new Date(), created_at: new Date(), ...job },
    });
    return { ...guest, token: guest.invitation.token };
  }
  const [merged, replaced, signUp] = [newToken(), newToken(), newToken()];
  const holud = await add('Holud', 11, { status: 'sent' });
  const akd = await add('Akd', 12, { status: 'delivered' });
  const walima = await add('Walima', 13, { status: 'queued', body_text: `/i/${merged}` });
  await add(
    'Rehearsed',
    14,
    { status: 'sent', rehearsal: true },
    { invitation: { status: 'declined' } },
  );
  await add('Called off', 15, { status: 'sent' }, { called_off_at: new Date() });
  const coHost = await insert('admin_user', { role: 'co_host', name: 'Mama' });
  await insert('role_grant', { admin_user_id: coHost.id, event_id: holud.event_id });
  for (const [token, link_version] of [
    [merged, 1],
    [replaced, 0],
    [signUp, null],
  ]) {
    await insert('merged_guest', { id: randomUUID(), guest_id: walima.id, token, link_version });
  }

  await migrateUp(db, '038_links');
  const { rows } = await sql`
    select token, made_for, ended_by, array(
      select title_en from link_guest join place on place.id = guest_id join event on event.id = event_id
      where token = link.token order by position
    ) as opens from link`.execute(db);
  const link = (token) => rows.find((row) => row.token === token);
  const ownOf = ({ id }) => rows.find(({ made_for }) => made_for?.join() === id);

  expect(ownOf(holud)).toMatchObject({ token: holud.token, opens: ['Holud'] });
  expect(link(akd.token).opens).toEqual(['Akd', 'Holud']);
  expect(ownOf(akd).opens).toEqual(['Akd']);
  for (const token of [walima.token, merged]) {
    expect(link(token)).toMatchObject({ opens: ['Walima', 'Holud', 'Akd'], ended_by: null });
  }
  expect(link(replaced)).toMatchObject({ opens: [], ended_by: 'replacement' });
  expect(link(signUp)).toMatchObject({ opens: [], ended_by: 'merge' });
  const waiting = db.selectFrom('message_job').select('token').where('status', '=', 'queued');
  expect(await waiting.execute()).toEqual([{ token: merged }]);

  await migrateDown(db);
  expect(await db.selectFrom('merged_guest').selectAll().execute()).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ token: akd.token, guest_id: akd.id, link_version: 1 }),
      expect.objectContaining({ token: merged, guest_id: walima.id, link_version: 1 }),
      expect.objectContaining({ token: signUp, link_version: null }),
    ]),
  );
});
