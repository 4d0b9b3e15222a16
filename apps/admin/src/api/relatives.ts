import { queryOptions, useQuery } from '@tanstack/react-query';
import { api, unwrap } from './client.ts';

export const relativesQuery = queryOptions({
  queryKey: ['guests', 'relatives'],
  queryFn: async () => (await unwrap(api.GET('/api/admin/relatives'))).items,
});

/** Those who can be given an event's guests, and `current` even if they no longer can. */
export function useRelativeOptions(
  eventId?: string,
  current?: string | null,
): { value: string; label: string }[] {
  return (useQuery(relativesQuery).data ?? []).flatMap(({ id, name, event_ids }) => {
    const isAble = eventId ? event_ids.includes(eventId) : event_ids.length > 0;
    if (!isAble && eventId && id !== current) return [];
    return [{ value: id, label: isAble ? name : `${name} (no access)` }];
  });
}
