import { expect, test } from 'vitest';
import { findPairs, pairKey } from './find-pairs.ts';

const phone = '+8801700000101';
const list = (guests) =>
  guests.map((guest, at) => ({
    id: `${at}`,
    phone: null,
    email: null,
    source: 'import',
    ...guest,
  }));
const reasons = (...guests) => findPairs(list(guests), new Set()).map(({ reason }) => reason);

test.each([
  ['Md. Rahim Uddin', 'Rahim Uddin'],
  ['মোঃ রহিম উদ্দিন', 'Rahim Uddin'],
  ['মোঃরহিম উদ্দিন', 'রহিম উদ্দীন'],
  ['Imran Hossain', 'Imran Hussein'],
  ['Rahimuddin', 'Rahim Uddin'],
  ['Akter, Farhana', 'Mrs Farhana Akter'],
  ['Tanvir', 'Tanvir Ahmed'],
])('%s and %s are offered on one phone or address, and not on two', (one, other) => {
  for (const contact of [{ phone }, { email: 'a@example.com' }]) {
    expect(reasons({ name: one, ...contact }, { name: other, ...contact })).toEqual([
      'similar_name',
    ]);
  }
  expect(reasons({ name: one, phone }, { name: other, phone: '+8801700000102' })).toEqual([]);
});

test.each([
  ['Rahim Uddin', 'Karim Uddin'],
  ['Farhana Akter', 'Salma Akter'],
  ['Mr Karim', 'Mrs Karim'],
  ['Driver 1', 'Driver 2'],
  ['Rahim Uddin', 'Rahima Begum'],
  ['王伟', '李娜'],
])('%s and %s on one phone are two guests', (one, other) => {
  expect(reasons({ name: one, phone }, { name: other, phone })).toEqual([]);
});

test('the same name is offered where one has no contact', () => {
  expect(reasons({ name: 'Md. Karim', phone }, { name: 'karim' })).toEqual(['same_name']);
});

test('a self-registered guest is offered with their namesake, then with others on the phone', () => {
  const guests = list([
    { name: 'Salma', phone },
    { name: 'Karim', phone },
    { name: 'Karim', phone, source: 'self' },
  ]);
  expect(findPairs(guests, new Set())).toEqual([{ reason: 'similar_name', ids: ['1', '2'] }]);
  expect(findPairs(guests, new Set([pairKey(['2', '1'])]))).toEqual([
    { reason: 'self_registered', ids: ['2', '0'] },
  ]);
});

test.each([{ phone }, {}])('15,000 of one name give fewer pairs than guests (%o)', (contact) => {
  const guests = list(Array.from({ length: 15_000 }, () => ({ name: 'Karim', ...contact })));
  expect(findPairs(guests, new Set())).toHaveLength(14_999);
});
