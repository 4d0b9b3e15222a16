import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from './client.ts';

export type Event = ResponseOf<'getEvent'>;

export const eventsQuery = queryOptions({
  queryKey: ['events'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/events'))).items,
});

/** From the list of events, once it has loaded. */
export function useEvent(eventId: string | null | undefined): Event | undefined {
  return useQuery(eventsQuery).data?.find(({ id }) => id === eventId);
}

/** A sample event may share its name with a real one. */
export function titleOf({ title_en, is_sample }: Event): string {
  return is_sample ? `${title_en} (sample)` : title_en;
}

/** Options for a select. */
export function useEventOptions(): { value: string; label: string }[] {
  return (useQuery(eventsQuery).data ?? []).map((event) => ({
    value: event.id,
    label: titleOf(event),
  }));
}

export function eventQuery(event_id: string) {
  return queryOptions({
    queryKey: ['events', event_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/events/{event_id}', { params: { path: { event_id } } })),
  });
}

export function summaryQuery(event_id: string) {
  return queryOptions({
    queryKey: ['guests', 'summary', event_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/events/{event_id}/summary', { params: { path: { event_id } } })),
  });
}

/** Who knows the event's time and venue, and who is not yet told of a change. */
export function changeAudienceQuery(event_id: string) {
  return queryOptions({
    queryKey: ['guests', 'audience', event_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/events/{event_id}/audience', { params: { path: { event_id } } })),
  });
}
