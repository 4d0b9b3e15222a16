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
  ['two new names', [band], [row('Singers', 5, 'Band')], [row('Music', 5)], null],
])('a list with %s', (_, base, mine, theirs, merged) => {
  const result = lists(base, mine, theirs);
  expect(result.clashes).toEqual(merged ? [] : ['list']);
  if (merged) expect(result.mine.list).toEqual(merged);
});
