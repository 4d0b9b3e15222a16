import { expect, test } from 'vitest';
import { markOf } from './cells/marks.ts';
import { eventNamedBy } from './columns/ceremonies.ts';
import { readGuests } from './read-guests.ts';

const event = (id, ceremony, title_bn = null) => ({ id, ceremony, title_en: id, title_bn });
const EVENTS = [
  event("Bride's Holud", 'holud', 'কনের হলুদ'),
  event("Groom's Holud", 'holud'),
  event('Our Wedding', 'wedding'),
  event('Walima', 'walima'),
];

test.each([
  ['yes', ['✓', '✔️', '✅', '√', 'ü', '👍🏽', 'Y', 'YES.', 'TRUE', 'হ্যাঁ', 'জি', 'ok']],
  ['no', ['', '-', 'No', 'n', 'FALSE', '0', '০', 'না', 'N/A', '☐', 'Not invited']],
  ['unclear', ['?', 'yes?', 'maybe', 'TBC', '+1', '-1', '2.5', '9999', 'no 2', '2-3', 'Declined']],
  [3, ['3', '৩ জন', '3.0', '2+1', '✓ 3', 'Yes (3)']],
])('these cells are %s', (mark, cells) => {
  expect(cells.filter((cell) => markOf(cell) !== mark)).toEqual([]);
});

test.each([
  ['বিয়ে', 'Our Wedding'],
  ['Invited to reception?', 'Walima'],
  ['Bou-bhat (14 Feb)', 'Walima'],
  ['কনের হলুদ', "Bride's Holud"],
  ['Holud', undefined],
  ['Wedding gift', undefined],
  ['Wedding RSVP', undefined],
  ['Wedding (RSVP)', undefined],
])('the heading %s names %s', (heading, id) => {
  expect(eventNamedBy(heading, EVENTS)?.id).toBe(id);
});

test.each([
  ['x alone is a tick', ['x', '', 'X'], [true, false, true]],
  ['x is a no where it stands for every missing tick', ['✓', 'x', 'x'], [true, false, false]],
  ['x is a tick among other ticks and blanks', ['✓', 'x', '', 'no'], [true, true, false, false]],
  ['a cross beside ticks is a no', ['✓', '✗', '', ''], [true, false, false, false]],
  ['ones and zeros are ticks', ['1', '0'], [true, false]],
  ['other numbers are seats', ['1', '0', '5'], [1, false, 5]],
  ['an empty column is no tick column', ['', ''], [undefined, undefined]],
  ['a column of words is no tick column', ['Table A', 'Stage'], [undefined, undefined]],
])('%s', async (_, marks, expected) => {
  const table = [['Name', 'Walima'], ...marks.map((mark) => ['Karim', mark])].map((cells, at) => ({
    number: at + 1,
    cells,
  }));
  const { rows } = readGuests(table, { phoneRegion: 'BD', events: EVENTS });
  expect(rows.map(({ ticks }) => ticks?.get('Walima') ?? ticks?.has('Walima'))).toEqual(expected);
});
