import { Temporal } from 'temporal-polyfill';
import { Invalid } from './fields.ts';

/** Everything that depends on the time takes one of these, so that tests never sleep. */
export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

const DATE_ONLY = /^\d{4}-\d\d-\d\d$/;
const HAS_OFFSET = /[T ].*(Z|[+-]\d\d(:?\d\d)?)$/i;

export function readTimeZone(typed: string): string | Invalid {
  const timeZone = typed.trim();
  try {
    new Intl.DateTimeFormat('en', { timeZone });
    return timeZone;
  } catch {
    return new Invalid('This is not a time zone. Use a name such as Asia/Dhaka.');
  }
}

/** An ISO 8601 date and time as an instant. Without an offset it is the time on the zone's clocks. */
export function readInstant(typed: string, timeZone: string): string | Invalid {
  const text = typed.trim();
  if (DATE_ONLY.test(text)) return new Invalid('Give a time of day as well as the date.');
  return toInstant(() =>
    HAS_OFFSET.test(text)
      ? Temporal.Instant.from(text)
      : Temporal.PlainDateTime.from(text).toZonedDateTime(timeZone),
  );
}

/** As `readInstant`, but a date alone lasts to the end of that day. */
export function readDeadline(typed: string, timeZone: string): string | Invalid {
  const text = typed.trim();
  if (!DATE_ONLY.test(text)) return readInstant(text, timeZone);
  return toInstant(() =>
    Temporal.PlainDate.from(text)
      .add({ days: 1 })
      .toZonedDateTime(timeZone)
      .subtract({ milliseconds: 1 }),
  );
}

function toInstant(parse: () => { epochMilliseconds: number }): string | Invalid {
  try {
    const instant = new Date(parse().epochMilliseconds);
    const year = instant.getUTCFullYear();
    if (year >= 2000 && year < 2200) return instant.toISOString();
    return new Invalid('Check the year: it should have four digits, from 2000 on.');
  } catch {
    return new Invalid('This is not a date and time. It should look like 2030-02-14T19:30.');
  }
}

/** What the zone's clocks show at an instant, as `2030-02-14T19:30`. */
export function toWallTime(instant: Date | string, timeZone: string): string {
  return inZone(instant, timeZone).toPlainDateTime().toString({ smallestUnit: 'minute' });
}

/** The instant at which another zone's clocks show the same date and time. */
export function onOtherClocks(instant: Date, from: string, to: string): Date {
  return new Date(inZone(instant, from).toPlainDateTime().toZonedDateTime(to).epochMilliseconds);
}

export function inZone(instant: Date | string, timeZone: string): Temporal.ZonedDateTime {
  return Temporal.Instant.fromEpochMilliseconds(new Date(instant).getTime()).toZonedDateTimeISO(
    timeZone,
  );
}

/** `22:00`, from that or `22:00:00`. */
export function readTimeOfDay(typed: string): string | Invalid {
  const match = /^((?:[01]\d|2[0-3]):[0-5]\d)(:00)?$/.exec(typed.trim());
  return match?.[1] ?? new Invalid('Give a time of day such as 22:00.');
}
