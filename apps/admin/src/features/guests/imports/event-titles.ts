import type { Event } from '../../../api/events.ts';

/** "Holud, Walima", in the order of `events`. */
export function titlesOf(eventIds: string[], events: Event[] = []): string {
  return events
    .filter(({ id }) => eventIds.includes(id))
    .map(({ title_en }) => title_en)
    .join(', ');
}
