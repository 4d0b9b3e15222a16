import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from './client.ts';

export type Cards = ResponseOf<'listCards'>;

export function cardsQuery(event_id: string) {
  return queryOptions({
    queryKey: ['cards', event_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/events/{event_id}/cards', { params: { path: { event_id } } })),
  });
}
