import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../api/client.ts';
import { arrivals, pendingCount } from './arrivals.ts';

export type DoorEvent = ResponseOf<'listDoorEvents'>['items'][number];
export type DoorGuest = ResponseOf<'findDoorGuests'>['items'][number];

/** How soon one door sees what another did. */
const REFRESH_MS = 4_000;

export const eventsQuery = queryOptions({
  queryKey: ['door-events'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/door-events'))).items,
});

export function countQuery(event_id: string) {
  return queryOptions({
    queryKey: ['count', event_id],
    queryFn: () =>
      unwrap(
        api.GET('/api/admin/events/{event_id}/door/count', { params: { path: { event_id } } }),
      ),
    refetchInterval: REFRESH_MS,
  });
}

export function searchQuery(event_id: string, q: string) {
  const params = { path: { event_id }, query: { q } };
  return queryOptions({
    queryKey: ['found', 'search', event_id, q],
    queryFn: () => unwrap(api.GET('/api/admin/events/{event_id}/door/guests', { params })),
    refetchInterval: REFRESH_MS,
  });
}

export interface Reading {
  code: string;
  at: number;
}

/** Asked once for each reading, so that "already arrived" tells of the moment of the scan. */
export function scanQuery(event_id: string, { code, at }: Reading) {
  return queryOptions({
    queryKey: ['found', 'scan', event_id, at],
    queryFn: async () => {
      const { guest, ...scan } = await unwrap(
        api.POST('/api/admin/events/{event_id}/door/scan', {
          params: { path: { event_id } },
          body: { code },
        }),
      );
      const hadArrived = !!guest && (pendingCount(arrivals.read(), guest.id) ?? guest.arrived) > 0;
      return { ...scan, hadArrived, items: guest ? [guest] : [] };
    },
    staleTime: Number.POSITIVE_INFINITY,
  });
}
