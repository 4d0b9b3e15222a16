import { expect, test } from 'vitest';
import { formatWhen } from './date-format.ts';

const LUNCH = new Date('2030-02-14T12:30+06:00');

test("a time is the venue's, with the zone named", () => {
  expect(formatWhen(LUNCH, 'Asia/Dhaka', 'en')).toMatch(
    /^Thursday,? 14 February 2030, 12:30 pm \(Bangladesh.*\)$/,
  );
  expect(formatWhen(LUNCH, 'America/Los_Angeles', 'en')).toMatch(/13 February 2030, 10:30 pm/);
});

test('Bangla has its own digits, months and parts of the day', () => {
  expect(formatWhen(LUNCH, 'Asia/Dhaka', 'bn')).toMatch(/১৪ ফেব্রু.*২০৩০, দুপুর ১২:৩০ \(বাংলাদেশ/);
});
