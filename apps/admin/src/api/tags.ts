import { queryOptions } from '@tanstack/react-query';
import { api, unwrap } from './client.ts';

export function tagsQuery(event_id?: string) {
  return queryOptions({
    queryKey: ['guests', 'tags', event_id],
    queryFn: async () =>
      (await unwrap(api.GET('/api/admin/guest-tags', { params: { query: { event_id } } }))).tags,
  });
}
