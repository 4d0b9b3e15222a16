import { expect, test } from 'vitest';
import { hours } from './when-and-where.ts';

test.each([
  ['bn', '14T20:00', '15T01:00', /^রাত ৮:০০ – দিবাগত রাত ১:০০$/],
  ['bn', '14T20:00', '15T05:00', /^রাত ৮:০০ থেকে শুক্রবার, ১৫ .*, ভোর ৫:০০ পর্যন্ত$/],
  ['bn', '14T20:00', '16T01:00', /^রাত ৮:০০ থেকে শুক্রবার, ১৫ .*, দিবাগত রাত ১:০০ পর্যন্ত$/],
  ['en', '14T20:00', '14T23:00', /^8:00 pm – 11:00 pm$/],
  ['en', '14T20:00', '15T01:00', /^8:00 pm, until Friday,? 15 February 2030, 1:00 am$/],
])('the hours in %s, from %s to %s', (locale, start, end, words) => {
  const [startsAt, endsAt] = [start, end].map((time) => new Date(`2030-02-${time}+06:00`));
  expect(hours({ locale, startsAt, endsAt, timeZone: 'Asia/Dhaka' })).toMatch(words);
});
