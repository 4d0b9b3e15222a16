import { queryOptions } from '@tanstack/react-query';
import { api, type ResponseOf, unwrap } from './client.ts';

export type Question = ResponseOf<'addQuestion'>;

export function questionsQuery(event_id: string) {
  const params = { path: { event_id } };
  return queryOptions({
    queryKey: ['questions', event_id],
    queryFn: async () =>
      (await unwrap(api.GET('/api/admin/events/{event_id}/questions', { params }))).items,
  });
}
