import { DICTIONARY } from '@dawat/domain';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { coupleLine } from '../couple.ts';
import type { EventView } from '../pages/views.ts';
import { directionsUrl, placeLine } from '../place.ts';

export interface CalendarView {
  event: Pick<
    EventView,
    | 'locale'
    | 'title'
    | 'bride'
    | 'groom'
    | 'startsAt'
    | 'endsAt'
    | 'venue'
    | 'address'
    | 'mapUrl'
    | 'isCalledOff'
  >;
  /** Never changes, so a second file replaces the first in a guest's calendar. */
  slug: string;
  sequence: number;
  /** The reader's invitation page. */
  pageUrl: string;
  now: Date;
}

/** An iCalendar file. Its times are in UTC, which every calendar shows in its owner's zone. */
export function renderCalendar({ event, slug, sequence, pageUrl, now }: CalendarView): string {
  const { directions, calledOff } = DICTIONARY[event.locale].pages.invitation;
  const calendar = ical({
    prodId: { company: 'Dawat', product: 'Dawat', language: event.locale.toUpperCase() },
    method: ICalCalendarMethod.PUBLISH,
  });
  calendar.createEvent({
    id: `${slug}@dawat`,
    sequence,
    stamp: now,
    start: event.startsAt,
    end: event.endsAt,
    summary: event.title,
    location: placeLine(event),
    description: [
      coupleLine(event),
      pageUrl,
      event.isCalledOff ? calledOff : `${directions}: ${directionsUrl(event)}`,
    ].join('\n\n'),
    url: pageUrl,
    status: event.isCalledOff ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
  });
  // The library leaves the last line unended.
  return `${calendar.toString()}\r\n`;
}
