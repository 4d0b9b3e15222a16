import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
// By path: the testing package depends on this one.
import { createDatabase, createEarlyGuest, createEvent } from '../../testing/src/index.ts';
import { migrateDown, migrateUp } from './migrator.ts';

const KARIM = { name: 'Karim', phone: '+8801700000111', email: null };

async function start() {
  const { db } = await createDatabase({ empty: true });
  await migrateUp(db, '036_invited');
  const holud = await createEvent(db, { title_en: 'Holud' });
  const walima = await createEvent(db);
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  return {
    db,
    holud,
    rows,
    /** One person, first on the Holud's list and then on the Walima's. */
    async addPerson(atHolud, atWalima) {
      const person = { ...KARIM, person_id: randomUUID() };
      await createEarlyGuest(db, holud, { ...person, created_at: '2030-01-01', ...atHolud });
      await createEarlyGuest(db, walima, { ...person, created_at: '2030-01-02', ...atWalima });
    },
    addTeammate: (role, name) =>
      db.insertInto('admin_user').values({ role, name }).returning('id').executeTakeFirst(),
    migrate: () => migrateUp(db, '037_households').then(() => rows('household')),
  };
}

test('a person becomes one household, with the earliest values and the others in its note', async () => {
  const { db, holud, rows, addPerson, addTeammate, migrate } = await start();
  const [mama, khala] = [
    await addTeammate('inviter', 'Mama'),
    await addTeammate('inviter', 'Khala'),
  ];
  await addPerson(
    { tags: ['Office'], note: 'Diabetic', inviter_id: mama.id },
    {
      phone: '+8801700000222',
      email: 'k@example.com',
      tags: ['VIP'],
      inviter_id: khala.id,
      preferred_locale: 'bn',
      invitation_type: 'family',
      max_party_size: 4,
    },
  );
  await createEarlyGuest(db, holud, { ...KARIM, name: 'Mrs Karim' });

  const households = await migrate();
  expect(households.map(({ name }) => name).sort()).toEqual(['Karim', 'Mrs Karim']);
  expect(households.find(({ name }) => name === 'Karim')).toMatchObject({
    phone: KARIM.phone,
    email: 'k@example.com',
    tags: ['Office', 'VIP'],
    inviter_id: mama.id,
    note: 'Diabetic\nOther phone: +8801700000222\nOther language: Bangla\nOther relative: Khala',
    owner_note: null,
  });

  await migrateDown(db);
  const karims = (await rows('guest')).filter(({ name }) => name === 'Karim');
  expect(karims.map(({ max_party_size }) => max_party_size).sort()).toEqual([1, 4]);
  expect(new Set(karims.map(({ person_id, email }) => person_id + email)).size).toBe(1);
});

test('what a co-host could not see goes to the owner alone', async () => {
  const { db, holud, addPerson, addTeammate, migrate } = await start();
  const { id } = await addTeammate('co_host', 'Bhabi');
  await db.insertInto('role_grant').values({ admin_user_id: id, event_id: holud.id }).execute();
  await addPerson(
    { note: 'Diabetic', tags: ['Office'] },
    {
      note: 'Owes money',
      tags: ['Office', 'B list'],
      known_as: 'Miser',
      email: 'k@example.com',
      postal_address: '12 Lake Road',
      phone: '+8801700000222',
      created_at: '2029-01-01',
    },
  );
  expect(await migrate()).toMatchObject([
    {
      phone: KARIM.phone,
      email: 'k@example.com',
      postal_address: null,
      known_as: null,
      tags: ['Office'],
      note: 'Diabetic',
      owner_note: [
        'Note for Walima: Owes money',
        'Tag for Walima: B list',
        'Phone for Walima: +8801700000222',
        'Postal address for Walima: 12 Lake Road',
        'Nickname for Walima: Miser',
      ].join('\n'),
    },
  ]);
});

test.each([
  ['opt_out', 'first@example.com', ['opted_out']],
  ['hard_bounce', 'second@example.com', []],
])('a %s at one of two addresses is respected', async (reason, email, exclusions) => {
  const { db, holud, rows, addPerson, migrate } = await start();
  await addPerson({ email: 'first@example.com' }, { email: 'second@example.com' });
  const isOptOut = reason === 'opt_out';
  await sql`
    insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select id, address_hash(address_key, ${isOptOut ? 'second@example.com' : 'first@example.com'}),
      ${reason}, (select id from event where id <> ${holud.id} and ${isOptOut}), now()
    from wedding
  `.execute(db);
  expect(await migrate()).toMatchObject([{ email }]);
  expect((await rows('guest_exclusion')).flatMap(({ exclusion }) => exclusion ?? [])).toEqual(
    exclusions,
  );
});
