// The queue of taps. It lives in the phone's storage, so it survives a reload and tabs share it.
import { useMemo, useSyncExternalStore } from 'react';
import { v4 as uuid } from 'uuid';

const STORED_AS = 'dawat.door.taps';

type Action = { arrived: number } & (
  | { kind: 'check_in'; guest_id: string; name: string; seen: number }
  | { kind: 'walk_in' | 'undo_walk_in'; event_id: string; walk_in_id: string }
);

/** Why a tap was not saved. It then stays until someone has read that. */
export type Setback = { why: 'overtaken'; arrived: number } | { why: 'refused' };

export type Tap = Action & { id: string; setback?: Setback };

export function addTap(action: Action): void {
  store([...readTaps(), { ...action, id: uuid() }]);
}

export function removeTap({ id }: Tap): void {
  store(readTaps().filter((tap) => tap.id !== id));
}

export function setBack({ id }: Tap, setback: Setback): void {
  store(readTaps().map((tap) => (tap.id === id ? { ...tap, setback } : tap)));
}

export function readTaps(): Tap[] {
  return JSON.parse(stored());
}

export function useTaps(): Tap[] {
  const text = useSyncExternalStore(onTapsChange, stored);
  return useMemo(() => JSON.parse(text), [text]);
}

/** The count that this phone has yet to send for a guest, if there is one. */
export function pendingCount(taps: Tap[], guestId: string): number | undefined {
  return taps.findLast((tap) => tap.kind === 'check_in' && tap.guest_id === guestId && !tap.setback)
    ?.arrived;
}

export function onTapsChange(listener: () => void): () => void {
  addEventListener('storage', listener);
  return () => removeEventListener('storage', listener);
}

function stored(): string {
  return localStorage.getItem(STORED_AS) ?? '[]';
}

function store(taps: Tap[]): void {
  localStorage.setItem(STORED_AS, JSON.stringify(taps));
  // The browser tells only the other tabs.
  dispatchEvent(new Event('storage'));
}
