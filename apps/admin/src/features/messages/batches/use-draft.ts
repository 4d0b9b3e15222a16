import type { WordedPane } from '@dawat/domain';
import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { type UseQueryResult, useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { v4 as newUuid } from 'uuid';
import { api, type BodyOf, hasCode, type QueryOf, unwrap } from '../../../api/client.ts';
import { useSession } from '../../../api/session.ts';
import { draftQuery } from './queries.ts';

const TYPING_PAUSE_MS = 500;
const RETRY_MS = 3_000;

/** Its `revision` is the last that was read from somewhere else. */
type Held = BodyOf<'saveDraft'>;

export interface Draft {
  wording: WordedPane[];
  state: 'saved' | 'saving' | 'failed';
  change(wording: WordedPane[]): void;
  /** There when another tab or device has saved since. Nothing is saved until one is chosen. */
  clash?: { takeTheirs(): void; keepMine(): void };
}

/** The teammate's draft on the server. What has not reached it yet is kept in the tab, over a reload. */
export function useDraft(scope: QueryOf<'getDraft'>): [Draft | undefined, UseQueryResult] {
  const key = `dawat.draft.${useSession().user.id}.${JSON.stringify(scope)}`;
  const query = useQuery(draftQuery(scope));
  const [unsaved, setUnsaved] = useState<Held | null>(() =>
    JSON.parse(sessionStorage.getItem(key) ?? 'null'),
  );
  const [held, setHeld] = useState(unsaved);
  const [hasFailed, setFailed] = useState(false);
  const stored = query.data;
  // Not `crypto.randomUUID`, which is missing over plain http.
  if (!held && stored) setHeld({ ...stored, writer: newUuid() });

  const { mutate } = useMutation({
    scope: { id: key },
    mutationFn: (body: Held) =>
      unwrap(
        api.PUT('/api/admin/draft', { params: { query: scope }, body, keepalive: document.hidden }),
      ),
    onSuccess(_, body) {
      if (sessionStorage.getItem(key) === JSON.stringify(body)) sessionStorage.removeItem(key);
      setUnsaved((latest) => (latest === body ? null : latest));
      setFailed(false);
    },
    onError(error) {
      setFailed(true);
      if (hasCode(error, 'newer_draft')) void query.refetch();
    },
  });
  const saveSoon = useDebouncedCallback(mutate, { delay: TYPING_PAUSE_MS, flushOnUnmount: true });
  useWindowEvent('visibilitychange', () => document.hidden && saveSoon.flush());

  const isOthers = stored?.revision && stored.writer !== held?.writer;
  const theirs = isOthers && stored.revision !== held?.revision ? stored : undefined;
  const toRetry = !theirs && unsaved;
  useEffect(() => {
    if (!toRetry) return;
    const timer = setInterval(() => mutate(toRetry), RETRY_MS);
    return () => clearInterval(timer);
  }, [toRetry, mutate]);

  if (!held) return [undefined, query];
  function save(next: Held): void {
    setHeld(next);
    setUnsaved(next);
    sessionStorage.setItem(key, JSON.stringify(next));
    saveSoon(next);
  }
  const draft: Draft = {
    wording: held.wording,
    state: !unsaved ? 'saved' : hasFailed ? 'failed' : 'saving',
    change: (wording) => save({ ...held, wording }),
    clash: theirs && {
      keepMine: () => save({ ...held, revision: theirs.revision }),
      takeTheirs() {
        saveSoon.cancel();
        sessionStorage.removeItem(key);
        setUnsaved(null);
        setFailed(false);
        setHeld({ ...theirs, writer: held.writer });
      },
    },
  };
  return [draft, query];
}
