import { expect, test } from 'vitest';
import { mergeEdits } from './merge.ts';

const row = (name, heads, key = name) => ({ key, name, heads });
const lists = (base, mine, theirs) =>
  mergeEdits({ base: { list: base }, mine: { list: mine }, theirs: { list: theirs } });
const [drivers, cooks, band] = [row('Drivers', 30), row('Cooks', 8), row('Band', 5)];

test('different fields merge, at any depth, and only the same field clashes', () => {
  const base = { a: 1, b: 1, c: 1, inner: { x: 1, y: 1 } };
  const mine = { a: 2, b: 1, c: 2, inner: { x: 2, y: 1 } };
  const theirs = { a: 1, b: 3, c: 3, inner: { x: 1, y: 3 } };
  expect(mergeEdits({ base, mine, theirs })).toEqual({
    mine: { a: 2, b: 3, c: 2, inner: { x: 2, y: 3 } },
    theirs: { a: 2, b: 3, c: 3, inner: { x: 2, y: 3 } },
    clashes: ['c'],
  });
});

test('an edit clashes with a change of what it was written for, also within a row', () => {
  const ties = [{ field: 'bn', of: ['en'] }];
  const base = { key: 'k', en: 'Old', bn: '' };
  const [mine, theirs] = [
    { ...base, bn: 'পুরোনো' },
    { ...base, en: 'New' },
  ];
  expect(mergeEdits({ base, mine, theirs }, ties)).toEqual({ mine, theirs, clashes: ['en', 'bn'] });
  const inRows = { base: { list: [base] }, mine: { list: [mine] }, theirs: { list: [theirs] } };
  expect(mergeEdits(inRows, ties).clashes).toEqual(['list']);
});

test('a group of fields comes whole from one person', () => {
  const base = { venue: 'Lakeside', address: 'Lake Road', dress: '' };
  const merge = (mine, theirs) =>
    mergeEdits({ base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } }, [
      ['venue', 'address'],
    ]);
  expect(merge({ address: 'Hill Road', dress: 'Ivory' }, { venue: 'Garden' })).toEqual({
    mine: { venue: 'Lakeside', address: 'Hill Road', dress: 'Ivory' },
    theirs: { venue: 'Garden', address: 'Lake Road', dress: 'Ivory' },
    clashes: ['venue', 'address'],
  });
  expect(merge({ venue: 'Garden', address: 'Hill Road' }, { venue: 'Garden' }).clashes).toEqual([]);
});

test.each([
  ['recounted and renamed', [drivers], [row('Drivers', 40)], [row('Chauffeurs', 30)]],
  ['removed and respelt', [drivers, cooks], [cooks], [row('Driver', 30), cooks]],
  ['renamed twice', [band], [row('Singers', 5, 'Band')], [row('Music', 5)]],
  ['typed afresh and recounted', [band], [row('Music', 5, 'new')], [row('Band', 6)]],
  [
    'recounted while its namesake is removed',
    [row('Band', 5, '0'), row('Band', 9, '1')],
    [row('Band', 5, '0'), row('Band', 10, '1')],
    [row('Band', 9, '0')],
  ],
])('a lump sum that is %s clashes, and neither choice counts it twice', (_, base, mine, theirs) => {
  expect(lists(base, mine, theirs)).toEqual({
    mine: { list: mine },
    theirs: { list: theirs },
    clashes: ['list'],
  });
});

test.each([
  ['two additions', [drivers], [drivers, cooks], [drivers, band], [drivers, band, cooks]],
  ['one addition made twice', [], [row(' band', 5, 'new')], [band], null],
  ['the same addition', [], [row('Band', 5, 'new'), cooks], [band], [band, cooks]],
  ['a removal and an addition', [drivers, cooks], [cooks], [drivers, cooks, band], [cooks, band]],
  ['a move and an addition', ['a', 'b'], ['b', 'a'], ['a', 'b', 'c'], ['b', 'a', 'c']],
  [
    'a row that got its key on being saved',
    [row('Band', 5, 'new')],
    [row('Band', 6, 'new')],
    [band],
    [row('Band', 6)],
  ],
  ['two moves', ['a', 'b', 'c'], ['b', 'a', 'c'], ['a', 'c', 'b'], null],
  ['an edit and a removal', [drivers], [row('Drivers', 40)], [], null],
  [
    'a new name and an addition',
    [band],
    [band, cooks],
    [row('Music', 5)],
    [row('Music', 5), cooks],
  ],
  [
    'my name and their count',
    [band],
    [row('Music', 5, 'Band')],
    [row('Band', 6)],
    [row('Music', 6, 'Band')],
  ],
])('a list with %s', (_, base, mine, theirs, merged) => {
  const result = lists(base, mine, theirs);
  expect(result.clashes).toEqual(merged ? [] : ['list']);
  if (merged) expect(result.mine.list).toEqual(merged);
});
