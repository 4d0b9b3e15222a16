import { keepPreviousData, queryOptions } from '@tanstack/react-query';
import { api, type QueryOf, type ResponseOf, unwrap } from '../../../api/client.ts';

export type Home = ResponseOf<'getHome'>;
export type Step = Home['steps'][number];
export type MessagePage = ResponseOf<'listGuestMessages'>;
export type GuestMessage = MessagePage['items'][number];

export const POLL_MS = 30_000;

/** Under `guests`, so that any change to the list refreshes it. */
export const homeQuery = queryOptions({
  queryKey: ['guests', 'home'],
  queryFn: () => unwrap(api.GET('/api/admin/home')),
  refetchInterval: POLL_MS,
});

export function guestMessagesQuery(query: QueryOf<'listGuestMessages'>) {
  return queryOptions({
    queryKey: ['guest-messages', query],
    queryFn: ({ signal }) =>
      unwrap(api.GET('/api/admin/guest-messages', { params: { query }, signal })),
    placeholderData: keepPreviousData,
  });
}
