import fc from 'fast-check';
import { expect, test } from 'vitest';
import { quietUntil } from './quiet-hours.ts';

const NIGHT = { start: '22:00', end: '08:00', timeZone: 'Asia/Dhaka' };

test.each([
  ['2030-01-10T21:59+06:00', null],
  ['2030-01-10T22:00+06:00', '2030-01-11T08:00+06:00'],
  ['2030-01-11T07:59+06:00', '2030-01-11T08:00+06:00'],
  ['2030-01-11T08:00+06:00', null],
])('at %s it is quiet until %s', (now, until) => {
  expect(quietUntil(new Date(now), NIGHT)).toEqual(until && new Date(until));
});

test('equal times mean no quiet hours', () => {
  expect(quietUntil(new Date('2030-01-10T22:00+06:00'), { ...NIGHT, end: '22:00' })).toBeNull();
});

test('quiet hours end within a day, at a time that is not quiet, also when clocks change', () => {
  const time = fc.constantFrom('00:00', '01:30', '02:30', '08:00', '13:00', '22:00');
  const clockChange = fc.constantFrom('2030-03-10T07:00Z', '2030-11-03T06:00Z');
  fc.assert(
    fc.property(
      time,
      time,
      clockChange,
      fc.integer({ min: -900, max: 900 }),
      (start, end, around, minutes) => {
        const hours = { start, end, timeZone: 'America/Toronto' };
        const now = new Date(Date.parse(around) + minutes * 60_000);
        const until = quietUntil(now, hours);
        fc.pre(until !== null);
        expect(until - now).toBeGreaterThan(0);
        expect(until - now).toBeLessThanOrEqual(25 * 3_600_000);
        expect(quietUntil(until, hours)).toBeNull();
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});
