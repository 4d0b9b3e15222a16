import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startImporting } from './testing/importing.ts';

const sample = (name) => readFileSync(new URL(`testing/${name}`, import.meta.url));

test.each([
  [
    'zola-family.csv',
    sample('zola-family.csv'),
    [
      'Mr. John Miller 3/1 null: John Miller,Emily Miller,Ava Miller*',
      'Shirin Akter 2/0 null: Shirin Akter',
    ],
  ],
  [
    'the-knot-plus-one-rows.csv',
    sample('the-knot-plus-one-rows.csv'),
    [
      'Abdul Karim 2/0 null: Abdul Karim,Salma Karim',
      'Rafi Islam 2/0 null: Rafi Islam',
      'Shirin Akter 2/0 null: Shirin Akter',
    ],
  ],
  [
    'a side, adults and children',
    'Name,Side,Adults,Children\nKarim,Groom,2,3',
    ['Karim 5/3 groom: '],
  ],
])('%s is stored as households, once', async (_name, file, expected) => {
  const { upload, guests, owner } = await startImporting();
  expect((await upload(file)).body.problems).toEqual([]);
  expect((await upload(file)).body).toMatchObject({ created: 0, updated: 0 });
  const stored = [];
  for (const { household_id, max_party_size, children } of await guests()) {
    const { name, side, members } = (await owner.get(`/api/admin/households/${household_id}`)).body;
    const names = members.map((member) => member.name + (member.is_child ? '*' : ''));
    stored.push(`${name} ${max_party_size}/${children} ${side}: ${names}`);
  }
  expect(stored).toEqual(expected);
});

test.each([
  ['Name,Adults,Children\nKarim,2,3', 'Name,Adults,Children\nKarim,4,0', 0],
  ['Name,Adults,Children\nKarim,2,3', 'Name,Adults,Children\nKarim,4,', 0],
  ['Name,Seats,Child name\nKarim,5,A; B; C', 'Name,Seats,Child name\nKarim,4,', 0],
  ['Name,Adults,Children\nKarim,2,3', 'Name,Seats\nKarim,4', 3],
])(
  'the children of %j, revised to %j, are %i until it is undone',
  async (file, revised, children) => {
    const { upload, guests, owner } = await startImporting();
    await upload(file);
    const { body } = await upload(revised);
    expect(await guests()).toMatchObject([{ max_party_size: 4, children }]);
    expect((await upload(revised)).body).toMatchObject({ unchanged: 1, problems: [] });
    await owner.delete(`/api/admin/guest-imports/${body.import_id}`);
    expect(await guests()).toMatchObject([{ max_party_size: 5, children: 3 }]);
  },
);
