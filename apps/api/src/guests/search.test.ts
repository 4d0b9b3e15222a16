import { foldForSearch } from '@dawat/domain';
import { createDatabase, createGuest } from '@dawat/testing';
import fc from 'fast-check';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { startWithGuests } from '../testing/batches.ts';
import { listGuests } from './list-guests.ts';

async function start(names) {
  const app = await startWithGuests(names.map((name) => ({ name, email: null })));
  const search = async (q) =>
    (await app.owner.get('/api/admin/guests', { q })).body.items.map(({ name }) => name);
  return { ...app, search };
}

test('a name is found from the other script, and its neighbours are not', async () => {
  const searches = {
    'রহিমা চৌধুরী': ['Rahima', 'rohima choudhuri', 'chowdhur', 'রহিমা Chowdhury'],
    'Zahid Begum': ['জাহিদ', 'বেগম'],
    'মোঃ আব্দুল্লাহ হাসান': ['Md. Abdullah', 'hasan', 'muhammad'],
    'আলী হোসেন': ['Ali', 'Hussain'],
    'আলিয়া কৃষ্ণা': ['Alia', 'krishna'],
    'Yasmeen (Akhter)': ['ইয়াসমিন', 'আক্তার'],
  };
  const { search } = await start(Object.keys(searches));
  for (const [name, queries] of Object.entries(searches)) {
    for (const q of queries) expect({ q, found: await search(q) }).toEqual({ q, found: [name] });
  }
});

test("accents, apostrophes and a common name's spelling do not hide a guest", async () => {
  const searches = {
    'José Núñez': ['nunez', 'NÚÑEZ jose'],
    'Sean O’Neil': ['oneil', "o'neil", 'O’Neil', 'neil'],
    'Søren Łukasz': ['soren lukasz'],
    'Md. Hasan': ['mohammad hasan', 'Muhammad', 'md hasan', 'মোঃ হাসান'],
  };
  const { search, owner, eventPath } = await start(Object.keys(searches));
  for (const [name, queries] of Object.entries(searches)) {
    for (const q of queries) {
      const atDoor = (await owner.get(`${eventPath}/door/guests`, { q })).body.items;
      const found = [await search(q), atDoor.map(({ name }) => name)];
      expect({ q, found }).toEqual({ q, found: [[name], [name]] });
    }
  }
});

test('the database folds any text as the domain does', async () => {
  const { db } = await createDatabase();
  const within = (min, max) => fc.integer({ min, max }).map((code) => String.fromCodePoint(code));
  const unit = fc.oneof(
    ...[within(0x20, 0x7e), within(0xa0, 0x17f), within(0x2b0, 0x36f), within(0x391, 0x3c9)],
    ...[within(0x410, 0x44f), within(0x620, 0x65f), within(0x900, 0x9ff), within(0x200c, 0x2019)],
  );
  const texts = fc.sample(fc.string({ unit }), { seed: 1, numRuns: 3_000 });
  const { rows } = await sql`
    select fold_for_search(array[text]) as folded from unnest(${texts}::text[]) as text
  `.execute(db);
  expect(rows.map(({ folded }) => folded)).toEqual(texts.map(foldForSearch));
});

test('a search stays literal in its own script, and puts those matches first', async () => {
  const { search, owner, eventPath } = await start(['Jahid', 'Zahid', 'জাহিদ']);
  expect(await search('zahid')).toEqual(['Zahid', 'জাহিদ']);
  expect(await search('জাহিদ')).toEqual(['জাহিদ', 'Jahid', 'Zahid']);
  expect((await owner.get(`${eventPath}/guest-ids`, { q: 'zahid' })).body.guest_ids).toHaveLength(
    2,
  );
});

test('a name changed in plain SQL is found by its new spelling only', async () => {
  const { db, search } = await start(['Rahima']);
  await db.updateTable('household').set({ name: 'Salma' }).execute();
  expect([await search('সালমা'), await search('rahima')]).toEqual([['Salma'], []]);
});

test('long and odd searches find nobody, without an error', async () => {
  const { search } = await start(['Rahima']);
  const odd = [
    'kr'.repeat(150),
    'কি '.repeat(100),
    `${'kr'.repeat(15)} `.repeat(8),
    '(a|[',
    '্্',
    'ৠৡ',
  ];
  for (const q of odd) expect(await search(q)).toEqual([]);
});

test('a search sees each of two writers as they commit, and neither waits for the other', async () => {
  const { db, search } = await start(['Rahima', 'Karim']);
  const rename = (tx, from, name) =>
    tx.updateTable('household').set({ name }).where('name', '=', from).execute();

  await db.transaction().execute(async (slow) => {
    await rename(slow, 'Rahima', 'Rahima Khan');
    expect(await search('khan')).toEqual([]);
    await rename(db, 'Karim', 'Karim Khan');
    expect(await search('khan')).toEqual(['Karim Khan']);
  });
  expect(await search('khan')).toEqual(['Karim Khan', 'Rahima Khan']);

  await db.deleteFrom('household').where('name', '=', 'Karim Khan').execute();
  expect(await search('khan')).toEqual(['Rahima Khan']);
});

test('a search follows guests who are added, renamed and taken from a relative', async () => {
  const { db, search, event } = await start(['Zahid B', 'Zahid D', 'Karim']);
  expect(await search('zahid')).toEqual(['Zahid B', 'Zahid D']);
  await createGuest(db, event, { name: 'zahid c' });
  await db
    .updateTable('household')
    .set({ name: 'Zahid A' })
    .where('name', '=', 'Zahid D')
    .execute();
  expect(await search('zahid')).toEqual(['Zahid A', 'Zahid B', 'zahid c']);

  const { id } = await db.selectFrom('admin_user').select('id').executeTakeFirst();
  const relative = { id, role: 'inviter', eventIds: [event.id] };
  for (const [inviter_id, count] of [
    [id, 4],
    [null, 0],
  ]) {
    await db.updateTable('household').set({ inviter_id }).execute();
    expect((await listGuests(db, relative, { q: 'a' })).total).toBe(count);
  }
});

test('a search is filtered, sorted and paged like the list', async () => {
  const { db, owner } = await start(['Zahid B', 'Zahid A', 'আলী জাহিদ', 'Zahid C', 'Karim']);
  await db
    .updateTable('household')
    .set({ tags: ['Sylhet'] })
    .where('name', '<>', 'Zahid A')
    .execute();
  const list = async (query) => {
    const { body } = await owner.get('/api/admin/guests', { q: 'জাহিদ', ...query });
    return [body.total, ...body.items.map(({ name }) => name)];
  };
  expect(await list({ limit: 2, offset: 1 })).toEqual([4, 'Zahid A', 'Zahid B']);
  expect(await list({ tag: 'Sylhet' })).toEqual([3, 'আলী জাহিদ', 'Zahid B', 'Zahid C']);
  expect(await list({ tag: 'Sylhet', sort: '-name', offset: 1 })).toEqual([
    3,
    'Zahid C',
    'Zahid B',
  ]);
});

test('a search with thousands of matches is filtered and sorted too', async () => {
  const { db, owner, event } = await start(['Karim']);
  await sql`
    with households as (
      insert into household (name, source)
      select 'Zahid ' || n, 'admin' from generate_series(1000, 3000) as n returning id
    ), added as (
      insert into place (event_id, household_id, source)
      select ${event.id}, id, 'admin' from households returning id
    )
    insert into invitation (guest_id) select id from added
  `.execute(db);
  const query = { q: 'zahid', reach: 'none', limit: 1 };
  for (const [sort, name] of [
    ['name', 'Zahid 1000'],
    ['-name', 'Zahid 3000'],
  ]) {
    const { body } = await owner.get('/api/admin/guests', { ...query, sort });
    expect(body).toMatchObject({ total: 2001, items: [{ name }] });
  }
});

test('a name made to stall a pattern does not', async () => {
  const { search } = await start([`${'keeeeeeee'.repeat(15)}z`, `k${'e'.repeat(28)}z`]);
  for (const q of [`${'কি'.repeat(14)}কম`, `ক${'ই'.repeat(12)}ম`]) {
    expect(await search(q)).toEqual([]);
  }
});
