import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from './client.ts';

export type Event = ResponseOf<'getEvent'>;

export const eventsQuery = queryOptions({
  queryKey: ['events'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/events'))).items,
});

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

export function audienceQuery(event_id: string) {
  return queryOptions({
    queryKey: ['guests', 'audience', event_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/events/{event_id}/audience', { params: { path: { event_id } } })),
  });
}
