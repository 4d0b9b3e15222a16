import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api, unwrap } from '../../../api/client.ts';
import { queryClient, refresh } from '../../../api/query-client.ts';
import type { GuestMessage, MessagePage } from './queries.ts';

export interface Marks {
  messages: GuestMessage[];
  is_read: boolean;
}

export const keyOf = ({ household_id, digest }: GuestMessage): string => household_id + digest;

/** Marked messages stay where they are, even in a list of the unread, so that a slip can be undone. */
export function useMarking(): UseMutationResult<void, Error, Marks> {
  return useMutation({
    // In the order of the taps.
    scope: { id: 'read-marks' },
    async mutationFn({ messages, is_read }: Marks) {
      const named = messages.map(({ household_id, digest }) => ({ household_id, digest }));
      await unwrap(api.POST('/api/admin/read-marks', { body: { messages: named, is_read } }));
    },
    async onSuccess(_, { messages, is_read }) {
      const marked = new Set(messages.map(keyOf));
      const lists = { queryKey: ['guest-messages'] };
      // A refresh that began before the mark would take it off the screen again.
      await queryClient.cancelQueries({
        ...lists,
        predicate: ({ state }) => state.data !== undefined,
      });
      queryClient.setQueriesData<MessagePage>(
        lists,
        (page) =>
          page && {
            ...page,
            items: page.items.map((one) => (marked.has(keyOf(one)) ? { ...one, is_read } : one)),
          },
      );
      void refresh(['guests']);
    },
  });
}
