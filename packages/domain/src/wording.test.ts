import { expect, test } from 'vitest';
import { isOutdated, refreshWording } from './wording.ts';

const at = (venue, more = '') => ({ subject: 'Walima', body: `Come\n\nWhere: ${venue}${more}` });
const worded = (message) => ({ message, standard: at('Lakeside'), versions: { walima: 1 } });

test('standard lines follow the event, and own words stay', () => {
  const own = { ...at('Lakeside', '\n\nPark at Lakeside'), subject: 'Do come' };
  expect(refreshWording(worded(own), at('Garden'))).toEqual({
    ...at('Garden', '\n\nPark at Lakeside'),
    subject: 'Do come',
  });
  expect(refreshWording(worded(at('Lakeside')), at('Garden', '\nMore'))).toEqual(
    at('Garden', '\nMore'),
  );
});

test.each([
  ['nothing has changed', 'Own', 'Lakeside', 1, false],
  ['the standard text has changed', 'Own', 'Garden', 1, true],
  ['details that it does not give have changed', 'Own', 'Lakeside', 2, true],
  ['it was never edited', 'Lakeside', 'Garden', 2, false],
])('whether a wording is outdated when %s', (_name, written, venue, walima, expected) => {
  const now = { standard: at(venue), versions: { walima } };
  expect(isOutdated(worded(at(written)), now, ['walima'])).toBe(expected);
});
