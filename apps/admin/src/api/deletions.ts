import { queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from './client.ts';

export type Deletion = ResponseOf<'listDeletions'>['items'][number];

/** Under `guests`, which every deletion refreshes. */
export function deletionsQuery(query: QueryOf<'listDeletions'>) {
  return queryOptions({
    queryKey: ['guests', 'deletions', query],
    queryFn: () => unwrap(api.GET('/api/admin/deletions', { params: { query } })),
  });
}
