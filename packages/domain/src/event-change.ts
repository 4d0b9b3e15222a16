import type { EventFields } from './event.ts';
import { toWallTime } from './time.ts';

const TIME = ['starts_at', 'ends_at', 'on_clocks'] as const;
const PLACE = ['venue', 'venue_bn', 'address', 'address_bn'] as const;

/** When and where an event is, as guests are told it. */
export type EventDetails = Record<(typeof TIME | typeof PLACE)[number], string | null>;

type DetailedEvent = Pick<EventFields, 'time_zone' | (typeof PLACE)[number]> & {
  starts_at: Date | string;
  ends_at: Date | string | null;
};

export function detailsOf(event: DetailedEvent, weddingZone: string): EventDetails {
  const { starts_at, ends_at, venue, venue_bn, address, address_bn } = event;
  return {
    starts_at: new Date(starts_at).toISOString(),
    ends_at: ends_at && new Date(ends_at).toISOString(),
    // A new zone matters only if the invitation then reads differently.
    on_clocks: toWallTime(starts_at, event.time_zone ?? weddingZone),
    venue,
    venue_bn,
    address,
    address_bn,
  };
}

/** What a guest who was `told` now has wrong. Filling in a blank makes nothing wrong. */
export function whatChanged(
  told: EventDetails,
  now: EventDetails,
): { time: boolean; place: boolean; either: boolean } {
  const isWrong = (name: keyof EventDetails): boolean =>
    told[name] !== null && told[name] !== now[name];
  const [time, place] = [TIME.some(isWrong), PLACE.some(isWrong)];
  return { time, place, either: time || place };
}
