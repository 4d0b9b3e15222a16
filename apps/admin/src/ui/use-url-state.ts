import { useCallback } from 'react';
import { useNavigate, useSearchParams } from 'react-router';

export interface UrlState<Name extends string> {
  values: Partial<Record<Name, string>>;
  page: number;
  /** Also returns to the first page. An empty value clears its filter. */
  set(changes: Partial<Record<Name, string | null>>): void;
  setPage(page: number): void;
}

/** A list's filters and page, kept in the URL. */
export function useUrlState<const Name extends string>(names: readonly Name[]): UrlState<Name> {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const present = names.filter((name) => params.get(name)).map((name) => [name, params.get(name)]);
  return {
    values: Object.fromEntries(present),
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1),
    set: useCallback(
      (changes) => navigate(searchWith({ ...changes, page: null }), { replace: true }),
      [navigate],
    ),
    setPage: (page) => navigate(searchWith({ page: page > 1 ? String(page) : null })),
  };
}

/** From the address bar, which is ahead of the screen while a change is being drawn. */
function searchWith(changes: Partial<Record<string, string | null>>): string {
  const params = new URLSearchParams(window.location.search);
  for (const [name, value] of Object.entries(changes)) {
    if (value) params.set(name, value);
    else params.delete(name);
  }
  return `?${params}`;
}
