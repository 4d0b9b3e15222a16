import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from '../../../api/client.ts';
import { POLL_MS } from '../home/queries.ts';

export type Dashboard = ResponseOf<'getDashboard'>;
export type HeadCount = Dashboard['head_count'];

/** Under `guests`, so that any change to the list refreshes it. */
export function dashboardQuery(event_id: string) {
  const params = { path: { event_id } };
  return queryOptions({
    queryKey: ['guests', 'dashboard', event_id],
    queryFn: () => unwrap(api.GET('/api/admin/events/{event_id}/dashboard', { params })),
    refetchInterval: POLL_MS,
  });
}
