/** Noon in Dhaka, well before the factories' events and outside quiet hours. */
export const NOON_IN_DHAKA = '2030-01-10T06:00:00Z';

/** A clock that stands still until the test moves it. */
export function testClock(start = NOON_IN_DHAKA) {
  let now = new Date(start).getTime();
  return {
    now: () => new Date(now),
    set(instant) {
      now = new Date(instant).getTime();
    },
    advanceSeconds(seconds) {
      now += seconds * 1000;
    },
  };
}
