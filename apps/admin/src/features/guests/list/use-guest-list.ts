import { type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import type { QueryOf, ResponseOf } from '../../../api/client.ts';
import { householdsQuery } from '../../../api/households.ts';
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
  'side',
  'is_listed',
  'to_do',
  'event_ids',
] as const;

/** The households of the whole wedding, or with an `eventId`, that event's guests. */
export interface GuestList {
  url: UrlState<(typeof FILTER_NAMES)[number] | 'event_id' | 'sort'>;
  eventId: string | undefined;
  filters: QueryOf<'listHouseholdIds'>;
  guests: UseQueryResult<ResponseOf<'listGuests'>>;
  households: UseQueryResult<ResponseOf<'listHouseholds'>>;
  /** Whichever of the two is on the screen. */
  shown: UseQueryResult<{ total: number }>;
  selection: Selection;
  search(typed: string): void;
}

export function useGuestList(): GuestList {
  const url = useUrlState([...FILTER_NAMES, 'event_id', 'sort']);
  // The server checks these values, so a mistyped URL gets its message.
  const { event_id, sort, ...given } = url.values as QueryOf<'listHouseholds'>;
  const { is_listed, event_ids, ...ofGuests } = given;
  const filters = event_id ? ofGuests : given;
  const asked = { ...filters, event_id, sort };
  const page = { ...asked, ...pagingOf(url.page) };
  const guests = useQuery({ ...guestsQuery(page), enabled: Boolean(event_id) });
  const households = useQuery({ ...householdsQuery(page), enabled: !event_id });
  const selection = useSelection(JSON.stringify([event_id, filters]));
  const queryClient = useQueryClient();

  /** Asks at once, so that the server searches while the browser follows the new URL. */
  function search(typed: string): void {
    const next = { ...asked, q: typed || undefined, ...pagingOf(1) };
    if (event_id) void queryClient.prefetchQuery(guestsQuery(next));
    else void queryClient.prefetchQuery(householdsQuery(next));
    url.set({ q: typed });
  }
  const shown = event_id ? guests : households;
  return { url, eventId: event_id, filters, guests, households, shown, selection, search };
}
