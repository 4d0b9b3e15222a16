import { queryOptions, type UseMutationResult } from '@tanstack/react-query';
import { api, type BodyOf, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import { useAction } from '../../../ui/use-action.ts';

export type Pair = ResponseOf<'listDuplicates'>['items'][number];
export type PairedGuest = Pair['guests'][number];
export type WholeGuest = ResponseOf<'getGuest'>;
export type Picks = NonNullable<BodyOf<'mergeGuests'>['take']>;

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

/** Not under `guests`: after the merge, one of the two can no longer be read. */
export function wholePairQuery(keptId: string, mergedId: string) {
  const read = (guest_id: string) =>
    unwrap(api.GET('/api/admin/guests/{guest_id}', { params: { path: { guest_id } } }));
  return queryOptions({
    queryKey: ['pair', keptId, mergedId],
    queryFn: () => Promise.all([read(keptId), read(mergedId)]),
    gcTime: 0,
  });
}

export function useMerge(
  kept: Pick<PairedGuest, 'id' | 'event_id'>,
  merged: Pick<PairedGuest, 'id'>,
  take?: Picks,
): UseMutationResult<WholeGuest, Error, void> {
  const params = { path: { event_id: kept.event_id } };
  const body = { keep_id: kept.id, merge_id: merged.id, take };
  return useAction(
    () => unwrap(api.POST('/api/admin/events/{event_id}/merges', { params, body })),
    ['guests', 'events'],
  );
}
