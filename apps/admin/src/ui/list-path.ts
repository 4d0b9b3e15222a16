import type { QueryOf } from '../api/client.ts';

type Filters = NonNullable<QueryOf<'listHouseholdIds'>>;

/** The list with these filters. `select` ticks every match, and `household` opens that one. */
export function listPath(state: Filters & { select?: 'all'; household?: string }): string {
  const pairs = Object.entries(state).map(([name, value]) => [name, String(value)]);
  return `/guests?${new URLSearchParams(pairs)}`;
}
