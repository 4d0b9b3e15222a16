import { useMemo, useSyncExternalStore } from 'react';
import { v4 as uuid } from 'uuid';
import { ApiError } from '../api/client.ts';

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

/** With a setback it is sent no more, and stays until someone has read that. */
export type Tap<Action> = Action & { id: string; setback?: Setback };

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
  /** Must be safe to repeat: an answer can be lost, and every open tab sends. */
  send(tap: Tap<Action>, signal: AbortSignal): Promise<Setback | 'landed'>;
  /** A tap has landed or been set back, in this tab or another. Called before the screen follows. */
  onSettled(tap: Tap<Action>): void;
}

/** Taps that must land however weak the signal. They wait in the phone's storage, through a reload. */
export function createTapQueue<Action>({
  storedAs,
  send,
  onSettled,
}: Options<Action>): TapQueue<Action> {
  const stored = (): string => localStorage.getItem(storedAs) ?? '[]';
  const read = (): Tap<Action>[] => JSON.parse(stored());
  const remove = ({ id }: Tap<Action>): void => store(read().filter((tap) => tap.id !== id));
  let isSending = false;

  function store(taps: Tap<Action>[]): void {
    localStorage.setItem(storedAs, JSON.stringify(taps));
    // The browser tells only the other tabs.
    dispatchEvent(new Event('storage'));
  }

  /** One at a time and in order, since a correction builds on the tap before it. */
  async function sendNext(): Promise<void> {
    const next = read().find(isPending);
    if (isSending || !next) return;
    isSending = true;
    const outcome = await send(next, AbortSignal.timeout(TIMEOUT_MS)).catch(judgeFailure);
    isSending = false;
    if (outcome === 'retry') return;
    // Either change to the queue starts the next tap.
    if (outcome === 'landed') remove(next);
    else store(read().map((tap) => (tap.id === next.id ? { ...tap, setback: outcome } : tap)));
  }

  return {
    add: (action) => store([...read(), { ...action, id: uuid() }]),
    dismiss: remove,
    read,
    useTaps() {
      const text = useSyncExternalStore(onStorage, stored);
      return useMemo(() => JSON.parse(text), [text]);
    },
    keepSending() {
      let pending = read().filter(isPending);
      onStorage(() => {
        const before = pending;
        pending = read().filter(isPending);
        for (const tap of before) if (!pending.some(({ id }) => id === tap.id)) onSettled(tap);
        void sendNext();
      });
      addEventListener('online', sendNext);
      setInterval(sendNext, RETRY_MS);
      void sendNext();
    },
  };
}

export function isPending({ setback }: Tap<unknown>): boolean {
  return !setback;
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
