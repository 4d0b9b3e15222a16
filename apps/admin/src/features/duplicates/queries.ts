import { queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../api/client.ts';

export type Pair = ResponseOf<'listDuplicates'>['items'][number];
export type PairedGuest = Pair['guests'][number];

/** Under `guests`, so that any change to the list refreshes it. */
export function duplicatesQuery(event_id: string, query: QueryOf<'listDuplicates'>) {
  return queryOptions({
    queryKey: ['guests', 'duplicates', event_id, query],
    queryFn: ({ signal }) =>
      unwrap(
        api.GET('/api/admin/events/{event_id}/duplicates', {
          params: { path: { event_id }, query },
          signal,
        }),
      ),
  });
}
