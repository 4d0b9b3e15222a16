import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import { createDatabase, createEarlyGuest, createEvent } from '../../testing/src/index.ts';
import { migrateDown, migrateUp } from './migrator.ts';
import { newToken } from './tokens.ts';

const TYPED = { name: 'Rahim', phone: '+8801700000666', email: 'stranger@example.com' };
const LISTED = { name: 'Rahim Uddin', phone: '+8801700000101', email: 'rahim@example.com' };
const [BEFORE, MERGED, AFTER] = ['2030-01-01', '2030-01-02', '2030-01-03'];

/** Only the public form gives a guest their own id as `person_id`. */
const signUp = (id = randomUUID()) => ({ ...TYPED, id, person_id: id });

async function start() {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, '030_restores');
  const event = await createEvent(db);
  const insert = (table, row) => db.insertInto(table).values(row).execute();
  const find = (table, where) =>
    db
      .selectFrom(table)
      .selectAll()
      .where((row) => row.and(where))
      .executeTakeFirst();
  return {
    db,
    event,
    find,
    insert,
    migrate: () => migrateUp(db, '031_merged_links'),
    /** What a merge left of the other guest. `null` if the kept guest took over their row. */
    async merged(kept, details) {
      const row = { id: details?.id ?? randomUUID(), token: newToken(), link_version: 1 };
      await insert('merged_guest', { ...row, guest_id: kept.id, imported_as: details });
      await insert('audit_entry', { at: MERGED, action: 'guest.merged', subject_id: kept.id });
      return row;
    },
    mail: (guest, fields) =>
      insert('message_job', {
        event_id: event.id,
        invitation_id: guest.invitation.id,
        link_version: 1,
        idempotency_key: `${guest.invitation.id}:${randomUUID()}`,
        kind: 'invitation',
        rehearsal: false,
        priority: 0,
        locale: 'en',
        run_at: BEFORE,
        created_at: BEFORE,
        ...fields,
      }),
  };
}

test("a merged sign-up's link ends, and its address leaves the guest in every event", async () => {
  const { db, event, merged, mail, migrate, find } = await start();
  const rahim = await createEarlyGuest(db, event, { ...LISTED, email: TYPED.email });
  const later = { email: TYPED.email, person_id: rahim.person_id, created_at: AFTER };
  const elsewhere = await createEarlyGuest(db, await createEvent(db), later);
  const stranger = await merged(rahim, { ...signUp(), source: 'self' });
  const twin = await merged(rahim, { ...LISTED, email: null, source: 'admin' });
  await mail(rahim, { body_text: `/i/${stranger.token}` });

  await migrate();
  expect(await find('merged_guest', { id: stranger.id })).toMatchObject({ link_version: null });
  expect(await find('merged_guest', { id: twin.id })).toMatchObject(twin);
  const kept = await find('guest', { id: rahim.id });
  expect(kept).toMatchObject({ ...LISTED, email: null });
  expect(kept.note).toContain(TYPED.email);
  expect((await find('guest', { id: elsewhere.id })).email).toBeNull();
  expect((await find('message_job', {})).link_version).toBe(0);

  await migrateDown(db);
  expect((await find('merged_guest', { id: stranger.id })).token).toBeNull();
});

test('contacts that the family had too stay', async () => {
  const { db, event, merged, mail, insert, migrate, find } = await start();
  const guests = [];
  for (const fields of [{ imported_values: TYPED }, {}, {}, {}]) {
    guests.push(await createEarlyGuest(db, event, { ...TYPED, ...fields }));
    await merged(guests.at(-1), { ...signUp(), source: 'self' });
  }
  const [, mailed, edited, linked] = guests;
  const address_hash = sql`address_hash((select address_key from wedding), ${TYPED.email})`;
  await mail(mailed, { status: 'sent', finished_at: BEFORE, address_hash });
  const edit = { action: 'guest.updated', subject_id: edited.id, details: { fields: ['email'] } };
  await insert('audit_entry', { ...edit, at: AFTER });
  const earlier = { ...TYPED, person_id: linked.person_id, created_at: BEFORE };
  await createEarlyGuest(db, await createEvent(db), earlier);

  await migrate();
  for (const { id } of guests) expect(await find('guest', { id })).toMatchObject(TYPED);
});

test.each([
  ['added by hand', {}, { ...LISTED, source: 'admin' }],
  ['imported', { imported_name: LISTED.name, imported_values: LISTED }, null],
])(
  'a guest %s and merged into a sign-up gets their link and contacts back',
  async (_, row, details) => {
    const { db, event, merged, insert, migrate, find } = await start();
    const kept = await createEarlyGuest(db, event, { ...signUp(), ...row });
    const { id: invitation_id, token } = kept.invitation;
    const listed = await merged(kept, details);
    const mark = { invitation_id, purpose: 'invitation', channel: 'sms', marked_at: AFTER };
    await insert('hand_mark', mark);

    await migrate();
    expect((await find('invitation', {})).token).toBe(listed.token);
    expect(await find('merged_guest', {})).toMatchObject({ token, link_version: null });
    expect(await find('guest', {})).toMatchObject({ phone: LISTED.phone, email: LISTED.email });
    expect(await find('hand_mark', {})).toBeUndefined();
  },
);

test('a link that was replaced after such a merge stays', async () => {
  const { db, event, merged, migrate, find } = await start();
  const kept = await createEarlyGuest(db, event, { ...signUp(), invitation: { link_version: 2 } });
  await merged(kept, { ...LISTED, source: 'admin' });
  await migrate();
  expect(await find('invitation', {})).toEqual(kept.invitation);
});

test('a sign-up is still known after a second merge, or by its row in an export', async () => {
  const { db, event, merged, migrate, find } = await start();
  const twice = await merged(await createEarlyGuest(db, event), { ...signUp(), source: 'admin' });
  const imported_values = { ...TYPED, max_party_size: 10 };
  const holder = await createEarlyGuest(db, event, { email: TYPED.email, imported_values });
  const exported = await merged(holder, null);
  await migrate();
  for (const { id } of [twice, exported]) {
    expect((await find('merged_guest', { id })).link_version).toBeNull();
  }
  expect((await find('guest', { id: holder.id })).email).toBeNull();
});

test("a sign-up's copy is unlinked from the guest that it was taken for", async () => {
  const { db, event, migrate, find } = await start();
  await createEarlyGuest(db, event, { ...signUp(), source: 'self', created_at: BEFORE });
  const copy = await createEarlyGuest(db, await createEvent(db), { ...TYPED, created_at: MERGED });
  const later = { ...TYPED, person_id: copy.person_id, created_at: AFTER };
  const { invitation, ...listed } = await createEarlyGuest(db, await createEvent(db), later);
  await migrate();
  const { source, person_id } = await find('guest', { id: copy.id });
  expect([source, person_id === listed.person_id]).toEqual(['self_copy', false]);
  expect(await find('guest', { id: listed.id })).toEqual(listed);
});
