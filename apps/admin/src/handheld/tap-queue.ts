import { useMemo, useSyncExternalStore } from 'react';
import { v4 as uuid } from 'uuid';
import { ApiError, api, unwrap } from '../api/client.ts';
import { queryClient } from '../api/query-client.ts';
import { sessionQuery, useSession } from '../api/session.ts';

const RETRY_MS = 3_000;
const TIMEOUT_MS = 10_000;
/** Answers that a retry cannot change. After a 401, a new link lets the tap land. */
const FINAL_STATUSES = [400, 403, 404, 409, 422];

/** Why a tap was not saved: a problem's code, or the screen's own. */
export interface Setback {
  why: string;
  /** The count that stands instead of the tap's. */
  arrived?: number;
}

export type Tap<Action> = Action & {
  id: string;
  userId?: string;
  /** Later users of the phone who could not save it. It waits for someone who can. */
  refusedTo?: string[];
  /** With a setback it is sent no more, and stays until its user has read that. */
  setback?: Setback;
};

/** Shows and sends only the taps of whoever is signed in. */
export interface TapQueue<Action> {
  add(action: Action): void;
  dismiss(tap: Tap<Action>): void;
  read(): Tap<Action>[];
  useTaps(): Tap<Action>[];
  /** Starts sending, for as long as the page is open. */
  keepSending(): void;
}

interface Options<Action> {
  storedAs: string;
  /** Whether the phone's next user takes over the taps that wait. */
  isHandedOn: boolean;
  /** Must be safe to repeat: an answer can be lost, and every open tab sends. */
  send(tap: Tap<Action>, signal: AbortSignal): Promise<Setback | 'landed'>;
  /** A tap has landed or been set back, in this tab or another. Called before the screen follows. */
  onSettled(tap: Tap<Action>): void;
}

/** Taps that must land however weak the signal. They wait in the phone's storage, through a reload. */
export function createTapQueue<Action>({
  storedAs,
  isHandedOn,
  send,
  onSettled,
}: Options<Action>): TapQueue<Action> {
  const stored = (): string => localStorage.getItem(storedAs) ?? '[]';
  const all = (): Tap<Action>[] => JSON.parse(stored());
  const read = (): Tap<Action>[] => all().filter((tap) => isFor(signedInId(), tap));
  const remove = ({ id }: Tap<Action>): void => store(all().filter((tap) => tap.id !== id));
  const replace = (by: Tap<Action>): void =>
    store(all().map((tap) => (tap.id === by.id ? by : tap)));
  let isSending = false;

  function isFor(userId: string | undefined, tap: Tap<Action>): boolean {
    if (!userId) return false;
    return (
      tap.userId === userId || (isHandedOn && isPending(tap) && !tap.refusedTo?.includes(userId))
    );
  }

  function store(taps: Tap<Action>[]): void {
    localStorage.setItem(storedAs, JSON.stringify(taps));
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }

  /** One at a time and in order, since a correction builds on the tap before it. */
  async function sendNext(): Promise<void> {
    const next = read().find(isPending);
    const userId = signedInId();
    if (isSending || !next || !userId) return;
    isSending = true;
    const outcome = await sendAs(userId, next).catch(judgeFailure);
    isSending = false;
    if (outcome === 'retry') return;
    // Any change to the queue starts the next tap.
    if (outcome === 'landed') remove(next);
    else if (next.userId !== userId && outcome.arrived === undefined)
      replace({ ...next, refusedTo: [...(next.refusedTo ?? []), userId] });
    else replace({ ...next, userId, setback: outcome });
  }

  async function sendAs(userId: string, tap: Tap<Action>): Promise<Setback | 'landed' | 'retry'> {
    // Someone else may have signed in from another tab, and the cookie is shared.
    const session = await unwrap(
      api.GET('/api/session', { signal: AbortSignal.timeout(TIMEOUT_MS) }),
    );
    if (session.user.id === userId) return send(tap, AbortSignal.timeout(TIMEOUT_MS));
    queryClient.setQueryData(sessionQuery.queryKey, session);
    return 'retry';
  }

  return {
    add: (action) => store([...all(), { ...action, id: uuid(), userId: signedInId() }]),
    dismiss: remove,
    read,
    useTaps() {
      const text = useSyncExternalStore(onStorage, stored);
      const { id } = useSession().user;
      return useMemo(
        () => JSON.parse(text).filter((tap: Tap<Action>) => isFor(id, tap)),
        [text, id],
      );
    },
    keepSending() {
      let pending = all().filter(isPending);
      onStorage(() => {
        const before = pending;
        pending = all().filter(isPending);
        for (const tap of before) if (!pending.some(({ id }) => id === tap.id)) onSettled(tap);
        void sendNext();
      });
      addEventListener('online', sendNext);
      setInterval(sendNext, RETRY_MS);
      void queryClient.prefetchQuery(sessionQuery).then(sendNext);
    },
  };
}

export function isPending({ setback }: Tap<unknown>): boolean {
  return !setback;
}

function signedInId(): string | undefined {
  return queryClient.getQueryData(sessionQuery.queryKey)?.user.id;
}

function onStorage(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

function judgeFailure(error: unknown): Setback | 'retry' {
  if (!(error instanceof ApiError)) return 'retry';
  const { code, status } = error.problem;
  return code !== 'unreachable' && FINAL_STATUSES.includes(status) ? { why: code } : 'retry';
}
