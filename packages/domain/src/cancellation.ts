import type { RsvpStatus } from './vocabulary.ts';

export type CancellationState = 'asking' | 'cancelled' | 'not_coming' | 'too_late' | 'called_off';

/** A guest may withdraw an acceptance until the event starts, also after answers have closed. */
export function cancellationState(
  invitation: { status: RsvpStatus; starts_at: Date; called_off_at: Date | null },
  now: Date,
): CancellationState {
  if (invitation.called_off_at) return 'called_off';
  if (invitation.status === 'cancelled') return 'cancelled';
  if (invitation.status !== 'accepted') return 'not_coming';
  return now < invitation.starts_at ? 'asking' : 'too_late';
}
