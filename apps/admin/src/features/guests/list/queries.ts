import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Totals = ResponseOf<'getHouseholdTotals'>;
export type EventTotals = Totals['events'][number];

export function guestsQuery(query: QueryOf<'listGuests'>) {
  return queryOptions({
    queryKey: ['guests', 'list', query],
    queryFn: ({ signal }) => unwrap(api.GET('/api/admin/guests', { params: { query }, signal })),
    placeholderData: keepPreviousData,
    // Rows fetched ahead of their URL are not fetched again when it arrives.
    staleTime: 1_000,
  });
}

export const totalsQuery = queryOptions({
  queryKey: ['guests', 'totals'],
  queryFn: () => unwrap(api.GET('/api/admin/household-totals')),
});
