import { useState } from 'react';

export interface Selection {
  ids: ReadonlySet<string>;
  tick(ids: string[], isTicked: boolean): void;
  clear(): void;
}

/** Ids of guests or of households, held here and nowhere else. A change of `scope`, the filters, empties it. */
export function useSelection(scope: string): Selection {
  const [state, setState] = useState({ scope, ids: new Set<string>() });
  if (state.scope !== scope) setState({ scope, ids: new Set() });

  return {
    ids: state.ids,
    tick: (changed, isTicked) =>
      setState((current) => {
        // "Select all" may answer after the filters that it asked about have changed.
        if (current.scope !== scope) return current;
        const ids = new Set(current.ids);
        for (const id of changed) ids[isTicked ? 'add' : 'delete'](id);
        return { scope, ids };
      }),
    clear: () => setState({ scope, ids: new Set() }),
  };
}
