import type { EventView } from './pages/views.ts';

type Place = Pick<EventView, 'venue' | 'address'>;

export function placeLine({ venue, address }: Place): string {
  return address ? `${venue}, ${address}` : venue;
}

/** The family's own map link, else a search that opens a phone's map app. */
export function directionsUrl(event: Place & Pick<EventView, 'mapUrl'>): string {
  const search = new URLSearchParams({ api: '1', query: placeLine(event) });
  return event.mapUrl ?? `https://www.google.com/maps/search/?${search}`;
}
