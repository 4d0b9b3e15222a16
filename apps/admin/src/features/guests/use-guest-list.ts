import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { QueryOf, ResponseOf } from '../../api/client.ts';
import { pagingOf } from '../../ui/Pager.tsx';
import { type UrlState, useUrlState } from '../../ui/use-url-state.ts';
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
}

export function useGuestList(): GuestList {
  const url = useUrlState([...FILTER_NAMES, 'event_id', 'sort']);
  // The server checks these values, so a mistyped URL gets its message.
  const { event_id, sort, ...filters } = url.values as QueryOf<'listGuests'>;
  const query = useQuery(guestsQuery({ ...filters, event_id, sort, ...pagingOf(url.page) }));
  const selection = useSelection(JSON.stringify([event_id, filters]));
  return { url, eventId: event_id, filters, query, selection };
}
