import type { HandPurpose } from '@dawat/domain';
import { queryOptions } from '@tanstack/react-query';
import { api, type BodyOf, type ResponseOf, unwrap } from '../api/client.ts';

export type Turn = ResponseOf<'takeDeskTurn'>;
export type DeskGuest = Turn['guests'][number];
export type Share = NonNullable<BodyOf<'takeDeskTurn'>['share']>;

export interface List {
  eventId: string;
  purpose: HandPurpose;
  share: Share;
}

/** How the key of every turn starts. */
export const TURNS = ['desk', 'turn'];

export function deskEventsQuery(share: Share) {
  return queryOptions({
    queryKey: ['desk', 'events', share],
    queryFn: async () =>
      (await unwrap(api.GET('/api/admin/desk', { params: { query: { share } } }))).items,
  });
}

export function ofGuest({ id }: { id: string }): { params: { path: { guest_id: string } } } {
  return { params: { path: { guest_id: id } } };
}
