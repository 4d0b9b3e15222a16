import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Guest = ResponseOf<'getGuest'>;
export type ListedGuest = ResponseOf<'listGuests'>['items'][number];

export function guestsQuery(query: QueryOf<'listGuests'>) {
  return queryOptions({
    queryKey: ['guests', 'list', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/admin/guests', { params: { query }, signal })),
    placeholderData: keepPreviousData,
    // Rows fetched ahead of their URL are not fetched again when it arrives.
    staleTime: 1_000,
  });
}

export function guestQuery(guest_id: string) {
  return queryOptions({
    queryKey: ['guests', guest_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/guests/{guest_id}', { params: { path: { guest_id } } })),
    // A form starts from this, so it must never start from an old copy.
    gcTime: 0,
  });
}
