/** What a form may fill in unasked. More seats are never assumed, or one careless tap counts them all. */
export function onlyParty({ max_party_size }: { max_party_size: number }): 1 | null {
  return max_party_size === 1 ? 1 : null;
}

export const LEAST_TIME_TO_ANSWER_MS = 3 * 24 * 60 * 60_000;

interface Timing {
  starts_at: Date;
  rsvp_deadline: Date | null;
}

/**
 * When a guest's form closes: at the deadline or three days after they were last invited, whichever
 * is later, and never after the start. Without `invitedAt`, when the event's own forms close.
 */
export function answerDeadline(event: Timing, invitedAt: Date | null = null): Date {
  const deadlineMs = (event.rsvp_deadline ?? event.starts_at).getTime();
  const ownMs = invitedAt ? invitedAt.getTime() + LEAST_TIME_TO_ANSWER_MS : deadlineMs;
  return new Date(Math.min(Math.max(deadlineMs, ownMs), event.starts_at.getTime()));
}

export function takesAnswers(
  event: Timing & { called_off_at: Date | null },
  now: Date,
  invitedAt: Date | null = null,
): boolean {
  return event.called_off_at === null && now < answerDeadline(event, invitedAt);
}
