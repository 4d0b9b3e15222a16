import type { BulkAudience } from '@dawat/domain';
import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type BodyOf, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';
import type { Addressees } from './addressees.ts';

export type Composition = ResponseOf<'composeBatch'>;
export type Batch = ResponseOf<'listBatches'>['items'][number];
export type Progress = ResponseOf<'getBatchProgress'>;

const POLL_MS = 2_000;

export function compositionQuery({
  eventId: event_id,
  guestIds: guest_ids,
  kind,
  single,
}: Addressees) {
  return queryOptions({
    queryKey: ['composition', event_id, guest_ids, kind],
    queryFn: () =>
      unwrap(
        api.POST('/api/admin/events/{event_id}/send-batches/compose', {
          params: { path: { event_id } },
          body: { guest_ids, kind, is_single: single !== undefined },
        }),
      ),
    // Read once for each opening: the wording must not change under the admin who is approving it.
    staleTime: 'static',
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

export function previewQuery(event_id: string, body: BodyOf<'previewMail'>) {
  return queryOptions({
    queryKey: ['preview', event_id, body],
    queryFn: ({ signal }) =>
      unwrap(
        api.POST('/api/admin/events/{event_id}/send-batches/preview', {
          params: { path: { event_id } },
          body,
          signal,
        }),
      ),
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

export function bulkAudienceQuery(event_id: string, audience: BulkAudience) {
  return queryOptions({
    queryKey: ['guests', 'bulk-audience', event_id, audience],
    queryFn: () =>
      unwrap(
        api.GET('/api/admin/events/{event_id}/send-batches/audience', {
          params: { path: { event_id }, query: { audience } },
        }),
      ),
    gcTime: 0,
  });
}
