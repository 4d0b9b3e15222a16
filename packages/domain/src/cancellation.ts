import type { RsvpStatus } from './vocabulary.ts';

export type CancellationState = 'asking' | 'cancelled' | 'not_coming' | 'too_late' | 'called_off';

/** A guest may withdraw an acceptance until the event starts, also after answers have closed. */
export function cancellationState(
  event: { starts_at: Date; called_off_at: Date | null },
  status: RsvpStatus,
  now: Date,
): CancellationState {
  if (event.called_off_at) return 'called_off';
  if (status === 'cancelled') return 'cancelled';
  if (status !== 'accepted') return 'not_coming';
  return now < event.starts_at ? 'asking' : 'too_late';
}
