import { DICTIONARY } from './dictionary/index.ts';
import { inZone } from './time.ts';
import type { Locale } from './vocabulary.ts';

const INTL_LOCALES: Record<Locale, string> = { en: 'en-GB', bn: 'bn-BD' };
const STYLES = {
  date: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  time: { hour: 'numeric', minute: '2-digit', hourCycle: 'h12' },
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

/** "Thursday, 14 February 2030" */
export function formatDate(instant: Date, timeZone: string, locale: Locale): string {
  return formatter('date', timeZone, locale).format(instant);
}

/** "7:30 pm", or in Bangla with the part of the day first: "সন্ধ্যা ৭:৩০". */
export function formatTime(instant: Date, timeZone: string, locale: Locale): string {
  const parts = formatter('time', timeZone, locale).formatToParts(instant);
  const digits = `${partOf(parts, 'hour')}:${partOf(parts, 'minute')}`;
  return DICTIONARY[locale].timeOfDay(digits, inZone(instant, timeZone).hour);
}

/** "Bangladesh Standard Time" */
export function formatZone(instant: Date, timeZone: string, locale: Locale): string {
  return partOf(formatter('zone', timeZone, locale).formatToParts(instant), 'timeZoneName');
}

/** The date, the time and the zone, on one line. */
export function formatWhen(instant: Date, timeZone: string, locale: Locale): string {
  const [date, time, zone] = [formatDate, formatTime, formatZone].map((format) =>
    format(instant, timeZone, locale),
  );
  return `${date}, ${time} (${zone})`;
}

function partOf(parts: Intl.DateTimeFormatPart[], type: Intl.DateTimeFormatPartTypes): string {
  return parts.find((part) => part.type === type)?.value ?? '';
}
