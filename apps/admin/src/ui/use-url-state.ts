import { useSearchParams } from 'react-router';

export interface UrlState<Name extends string> {
  values: Partial<Record<Name, string>>;
  page: number;
  /** Also returns to the first page. An empty value clears its filter. */
  set(changes: Partial<Record<Name, string | null>>): void;
  setPage(page: number): void;
}

/** A list's filters and page, kept in the URL. */
export function useUrlState<const Name extends string>(names: readonly Name[]): UrlState<Name> {
  const [params, setParams] = useSearchParams();
  const present = names.filter((name) => params.get(name)).map((name) => [name, params.get(name)]);

  function update(changes: Partial<Record<string, string | null>>, replace: boolean): void {
    // From the address bar, since a debounced caller may hold parameters that are out of date.
    const next = new URLSearchParams(window.location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace });
  }

  return {
    values: Object.fromEntries(present),
    page: Math.max(1, Number.parseInt(params.get('page') ?? '', 10) || 1),
    set: (changes) => update({ ...changes, page: null }, true),
    setPage: (page) => update({ page: page > 1 ? String(page) : null }, false),
  };
}
