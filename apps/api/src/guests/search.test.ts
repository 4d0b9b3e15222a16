import { expect, test } from 'vitest';
import { startWithGuests } from '../testing/batches.ts';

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
  await db.updateTable('guest').set({ name: 'Salma' }).execute();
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
