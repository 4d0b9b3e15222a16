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

test.each([
  ['2030-02-14T23:59', /^বৃহস্পতিবার, ১৪ .*, রাত ১১:৫৯/],
  ['2030-02-15T00:00', /^বৃহস্পতিবার, ১৪ .*, দিবাগত রাত ১২:০০/],
  ['2030-02-15T03:59', /^বৃহস্পতিবার, ১৪ .*, দিবাগত রাত ৩:৫৯/],
  ['2030-02-15T04:00', /^শুক্রবার, ১৫ .*, ভোর ৪:০০/],
  ['2031-01-01T00:30', /^মঙ্গলবার, ৩১ ডিসেম্বর,? ২০৩০, দিবাগত রাত ১২:৩০/],
])('in Bangla a night belongs to the day before it: %s', (wallTime, words) => {
  expect(formatWhen(new Date(`${wallTime}+06:00`), 'Asia/Dhaka', 'bn')).toMatch(words);
});

test('so does a night on which the clocks change, while English keeps to the calendar', () => {
  const secondHalfPastOne = new Date('2030-10-27T01:30Z');
  expect(formatWhen(secondHalfPastOne, 'Europe/London', 'bn')).toMatch(/^শনিবার, ২৬ /);
  expect(formatWhen(secondHalfPastOne, 'Europe/London', 'en')).toMatch(/^Sunday,? 27 .*1:30 am/);
});
