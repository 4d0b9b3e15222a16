import { expect, test } from 'vitest';
import { DatabaseClock } from './database-clock.ts';

const HOUR_MS = 3_600_000;
const hoursAhead = (clock) =>
  [clock.earliestMs(), clock.latestMs()].map((ms) =>
    Math.round((ms - performance.now()) / HOUR_MS),
  );

test('an answer that lay unread through a freeze does not put the clock back', () => {
  const clock = new DatabaseClock();
  clock.observe(5 * HOUR_MS, 0, 1);
  clock.observe(5 * HOUR_MS + 11, 10, 2 * HOUR_MS);
  expect(hoursAhead(clock)).toEqual([5, 5]);
});

test.each([3, 7])("the database's clock is followed when it is set from 5 to %i", (hours) => {
  const clock = new DatabaseClock();
  clock.observe(5 * HOUR_MS, 0, 1);
  clock.observe(hours * HOUR_MS, 10, 11);
  expect(hoursAhead(clock)).toEqual([hours, hours]);
});
