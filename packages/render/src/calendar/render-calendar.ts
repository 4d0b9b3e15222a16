import { DICTIONARY, formatPhone } from '@dawat/domain';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { coupleLine } from '../couple.ts';
import { hostsLine } from '../pages/sections/host-block.ts';
import type { EventView } from '../pages/views.ts';
import { directionsUrl, placeLine } from '../place.ts';

/** An entry with no end has no length, and some calendars hide or refuse it. */
const USUAL_LENGTH_MS = 3 * 60 * 60 * 1000;
/** The format demands an address. Anyone may fetch the file, so it is not the family's own. */
const ORGANISER_ADDRESS = 'no-reply@dawat.invalid';

export interface CalendarEntry
  extends Pick<
    EventView,
    | 'locale'
    | 'slug'
    | 'title'
    | 'bride'
    | 'groom'
    | 'startsAt'
    | 'endsAt'
    | 'venue'
    | 'address'
    | 'mapUrl'
    | 'isCalledOff'
    | 'hosts'
  > {
  sequence: number;
}

export interface CalendarView {
  events: CalendarEntry[];
  /** The reader's invitation page. */
  pageUrl: string;
  now: Date;
}

/** An iCalendar file. Its times are in UTC, which every calendar shows in its owner's zone. */
export function renderCalendar({ events, pageUrl, now }: CalendarView): string {
  const calendar = ical({
    prodId: { company: 'Dawat', product: 'Dawat', language: events[0]?.locale.toUpperCase() },
    method: ICalCalendarMethod.PUBLISH,
    events: events.map((event) => ({
      // Never changes, so a second file replaces the first's entry in a guest's calendar.
      id: `${event.slug}@dawat`,
      sequence: event.sequence,
      stamp: now,
      start: event.startsAt,
      end: event.endsAt ?? new Date(event.startsAt.getTime() + USUAL_LENGTH_MS),
      summary: event.title,
      location: placeLine(event),
      description: describe(event, pageUrl),
      organizer: { name: organiserName(event), email: ORGANISER_ADDRESS },
      url: pageUrl,
      status: event.isCalledOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
    })),
  });
  // The library leaves the last line unended.
  return `${calendar.toString()}\r\n`;
}

export function calendarFileName([first, second]: Pick<CalendarEntry, 'slug'>[]): string {
  return `${first && !second ? first.slug : 'wedding'}.ics`;
}

function describe(event: CalendarEntry, pageUrl: string): string {
  const { pages, calendar, message } = DICTIONARY[event.locale];
  const { directions, calledOff } = pages.invitation;
  const news = event.isCalledOff
    ? [calledOff]
    : [`${directions}: ${directionsUrl(event)}`, !event.endsAt && calendar.noEnd];
  const call = event.hosts.phone && message.call(formatPhone(event.hosts.phone));
  return [coupleLine(event), pageUrl, ...news, call].filter(Boolean).join('\n\n');
}

function organiserName(event: CalendarEntry): string {
  // A parameter has no way to hold a double quote.
  return (hostsLine(event) || coupleLine(event)).replaceAll('"', "'");
}
