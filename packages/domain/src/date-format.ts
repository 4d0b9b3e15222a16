import { DICTIONARY } from './dictionary/index.ts';
import { toWallTime } from './time.ts';
import type { Locale } from './vocabulary.ts';

const INTL_LOCALES: Record<Locale, string> = { en: 'en-GB', bn: 'bn-BD' };
const HALF_A_DAY_MS = 12 * 60 * 60 * 1000;
const STYLES = {
  date: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  days: { day: 'numeric', month: 'long', year: 'numeric' },
  time: { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' },
  hour: { hour: 'numeric', hourCycle: 'h23' },
  zone: { timeZoneName: 'longGeneric' },
} satisfies Record<string, Intl.DateTimeFormatOptions>;

// Making a formatter costs a hundred times more than using one.
const formatters = new Map<string, Intl.DateTimeFormat>();

function formatter(
  style: keyof typeof STYLES,
  timeZone: string,
  locale: Locale,
): Intl.DateTimeFormat {
  const key = `${style} ${timeZone} ${locale}`;
  let format = formatters.get(key);
  if (!format) {
    format = new Intl.DateTimeFormat(INTL_LOCALES[locale], { ...STYLES[style], timeZone });
    formatters.set(key, format);
  }
  return format;
}

/** "Thursday, 14 February 2030". In Bangla the small hours still belong to the day before. */
export function formatDate(instant: Date, timeZone: string, locale: Locale): string {
  return formatter('date', timeZone, locale).format(onItsDay(instant, timeZone, locale));
}

/** "10 – 14 February 2030": from the first day to the last, each on its own event's clocks. */
export function formatDays(events: { startsAt: Date; timeZone: string }[], locale: Locale): string {
  const days = events.map(({ startsAt, timeZone }) =>
    Date.parse(`${toWallTime(onItsDay(startsAt, timeZone, locale), timeZone)}Z`),
  );
  return formatter('days', 'UTC', locale).formatRange(Math.min(...days), Math.max(...days));
}

function onItsDay(instant: Date, timeZone: string, locale: Locale): Date {
  const isNightBefore = hourOf(instant, timeZone) < DICTIONARY[locale].firstHourOfDay;
  return isNightBefore ? new Date(instant.getTime() - HALF_A_DAY_MS) : instant;
}

/** "7:30 pm", or in Bangla with the part of the day first: "সন্ধ্যা ৭:৩০". */
export function formatTime(instant: Date, timeZone: string, locale: Locale): string {
  const parts = formatter('time', timeZone, locale).formatToParts(instant);
  const digits = `${partOf(parts, 'hour')}:${partOf(parts, 'minute')}`;
  return DICTIONARY[locale].timeOfDay(digits, hourOf(instant, timeZone));
}

/** "Bangladesh Standard Time" */
export function formatZone(instant: Date, timeZone: string, locale: Locale): string {
  return partOf(formatter('zone', timeZone, locale).formatToParts(instant), 'timeZoneName');
}

/** The date, the time, any end and the zone, on one line. */
export function formatWhen(
  instant: Date,
  timeZone: string,
  locale: Locale,
  end?: Date | null,
): string {
  const [date, time, zone] = [formatDate, formatTime, formatZone].map((format) =>
    format(instant, timeZone, locale),
  );
  const start = `${date}, ${time}`;
  if (!end) return `${start} (${zone})`;
  const [endDate, endTime] = [formatDate(end, timeZone, locale), formatTime(end, timeZone, locale)];
  const { message, timeSpan } = DICTIONARY[locale];
  const span =
    endDate === date ? message.hours(start, endTime) : timeSpan(start, `${endDate}, ${endTime}`);
  return `${span} (${zone})`;
}

function hourOf(instant: Date, timeZone: string): number {
  return Number(formatter('hour', timeZone, 'en').format(instant));
}

function partOf(parts: Intl.DateTimeFormatPart[], type: Intl.DateTimeFormatPartTypes): string {
  return parts.find((part) => part.type === type)?.value ?? '';
}
