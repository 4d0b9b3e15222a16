import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { useEffect } from 'react';
import { api, unwrap } from '../../../api/client.ts';
import { useUrlRequest } from '../../../ui/use-url-request.ts';
import type { GuestList } from './use-guest-list.ts';

export type SelectAll = UseMutationResult<void, Error, GuestList>;

/** Ticks every match when asked to, as a link with `select=all` asks once. */
export function useSelectAll(list: GuestList): SelectAll {
  const selectAll = useMutation({
    mutationFn: async (asked: GuestList) => asked.selection.tick(await idsMatching(asked), true),
  });
  const scope = JSON.stringify([list.eventId, list.filters]);
  // A refusal was of the earlier filters.
  useEffect(selectAll.reset, [scope]);
  useUrlRequest('select', () => selectAll.mutate(list));
  return selectAll;
}

async function idsMatching({ eventId: event_id, filters: query }: GuestList): Promise<string[]> {
  if (!event_id)
    return (await unwrap(api.GET('/api/admin/household-ids', { params: { query } }))).household_ids;
  const params = { path: { event_id }, query };
  return (await unwrap(api.GET('/api/admin/events/{event_id}/guest-ids', { params }))).guest_ids;
}
