import type { BulkAudience } from '@dawat/domain';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import type { Addressees } from './addressees.ts';
import { type About, compose, listAudience, preview, type Trial } from './requests.ts';

export type Composition = ResponseOf<'composeBatch'>;
export type Batch = ResponseOf<'listBatches'>['items'][number];
export type Progress = ResponseOf<'getBatchProgress'>;

const POLL_MS = 2_000;

/** How soon an open composer notices what was done elsewhere. It also looks when its tab is shown. */
const WATCH_MS = 10_000;

export function compositionQuery(addressees: Addressees) {
  const { eventId, eventIds, ids, kind } = addressees;
  return queryOptions({
    queryKey: ['composition', eventId, eventIds, ids, kind],
    queryFn: () => compose(addressees),
    placeholderData: keepPreviousData,
    refetchInterval: WATCH_MS,
    gcTime: 0,
  });
}

export function draftQuery(query: QueryOf<'getDraft'>) {
  return queryOptions({
    queryKey: ['draft', query],
    queryFn: () => unwrap(api.GET('/api/admin/draft', { params: { query } })),
    refetchInterval: WATCH_MS,
    gcTime: 0,
  });
}

/** Read once for each opening: the server mails the guest as they are now, not as a list had them. */
export function addresseeQuery(guest_id: string) {
  return queryOptions({
    queryKey: ['addressee', guest_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/guests/{guest_id}', { params: { path: { guest_id } } })),
    staleTime: 'static',
    gcTime: 0,
  });
}

export function previewQuery(trial: Trial, calendarSequence: number) {
  return queryOptions({
    queryKey: ['preview', trial, calendarSequence],
    queryFn: () => preview(trial),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}

export function progressQuery(batch_id: string) {
  return queryOptions({
    queryKey: ['batches', batch_id],
    queryFn: () =>
      unwrap(api.GET('/api/admin/send-batches/{batch_id}', { params: { path: { batch_id } } })),
    refetchInterval: ({ state }) => (state.data?.done === false ? POLL_MS : false),
  });
}

export function testMailQuery(id: string) {
  return queryOptions({
    queryKey: ['batches', 'test', id],
    queryFn: async () => {
      const { items } = await unwrap(api.GET('/api/admin/messages', { params: { query: { id } } }));
      return items[0] ?? null;
    },
    refetchInterval: ({ state }) => (state.data?.finished_at ? false : POLL_MS / 2),
  });
}

export function batchesQuery(query: QueryOf<'listBatches'>) {
  return queryOptions({
    queryKey: ['batches', 'list', query],
    queryFn: () => unwrap(api.GET('/api/admin/send-batches', { params: { query } })),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) => (state.data?.items.some(({ done }) => !done) ? POLL_MS : false),
  });
}

export function bulkAudienceQuery(about: About, audience: BulkAudience) {
  return queryOptions({
    queryKey: ['guests', 'bulk-audience', about, audience],
    queryFn: () => listAudience(about, audience),
    gcTime: 0,
  });
}
