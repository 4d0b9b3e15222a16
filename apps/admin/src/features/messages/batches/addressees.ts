import type { Template } from '@dawat/domain';
import type { Event } from '../../../api/events.ts';

/** Whom a composer writes to, and from which template. */
export interface Addressees {
  kind: Template;
  /** Of guests if there is an `eventId`, and otherwise of households. */
  ids: string[];
  /** For an event's own batch. */
  eventId?: string;
  /** For households: the events that are ticked, if not the usual ones. */
  eventIds?: string[];
  /** The events that can be ticked, if not all. */
  offeredIds?: string[];
  /** The one addressee of a single send. */
  single?: { householdId: string; name: string; email: string | null };
  /** The batch that is being sent again. */
  fromBatchId?: string;
  /** The template and the events were chosen before the composer opened. */
  isFixed?: boolean;
}

/** Of an event that is called off, only that news can be sent. */
export function offeredEvents(events: Event[], kind: Template): Event[] {
  return events.filter(({ called_off_at }) => kind === 'change' || !called_off_at);
}

/** Those that were asked for, or else the coming ones. Thanks are for the past ones. */
export function tickedEvents(events: Event[], kind: Template, asked?: string[]): string[] {
  const offered = offeredEvents(events, kind);
  if (asked) return offered.map(({ id }) => id).filter((id) => asked.includes(id));
  const isOver = ({ starts_at, ends_at }: Event): boolean =>
    Date.parse(ends_at ?? starts_at) < Date.now();
  const preferences: ((event: Event) => boolean)[] = [
    ({ is_sample }) => !is_sample,
    (event) => isOver(event) === (kind === 'thanks'),
  ];
  return preferences
    .reduce((left, test) => (left.some(test) ? left.filter(test) : left), offered)
    .map(({ id }) => id);
}

/** What is counted: an event's guests, or the wedding's households. */
export function nounOf({ eventId }: Pick<Addressees, 'eventId'>): string {
  return eventId ? 'guest' : 'household';
}
