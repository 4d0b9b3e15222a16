import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { QueryOf, ResponseOf } from '../../../api/client.ts';
import { pagingOf } from '../../../ui/Pager.tsx';
import { type UrlState, useUrlState } from '../../../ui/use-url-state.ts';
import { guestsQuery } from './queries.ts';
import { type Selection, useSelection } from './use-selection.ts';

export const FILTER_NAMES = [
  'q',
  'rsvp_status',
  'invitation_type',
  'preferred_locale',
  'has_answered',
  'answered_from',
  'answered_before',
  'choice_id',
  'answered_question_id',
  'unanswered_question_id',
  'exclusion',
  'tag',
  'reach',
  'delivery',
  'source',
  'change',
  'inviter_id',
] as const;

export interface GuestList {
  url: UrlState<(typeof FILTER_NAMES)[number] | 'event_id' | 'sort'>;
  eventId: string | undefined;
  filters: QueryOf<'listGuestIds'>;
  query: UseQueryResult<ResponseOf<'listGuests'>>;
  selection: Selection;
  search(typed: string): void;
}

export function useGuestList(): GuestList {
  const url = useUrlState([...FILTER_NAMES, 'event_id', 'sort']);
  // The server checks these values, so a mistyped URL gets its message.
  const { event_id, sort, ...filters } = url.values as QueryOf<'listGuests'>;
  const asked = { ...filters, event_id, sort };
  const query = useQuery(guestsQuery({ ...asked, ...pagingOf(url.page) }));
  const selection = useSelection(JSON.stringify([event_id, filters]));
  const queryClient = useQueryClient();

  /** Asks at once, so that the server searches while the browser follows the new URL. */
  function search(typed: string): void {
    void queryClient.prefetchQuery(
      guestsQuery({ ...asked, q: typed || undefined, ...pagingOf(1) }),
    );
    url.set({ q: typed });
  }
  return { url, eventId: event_id, filters, query, selection, search };
}
