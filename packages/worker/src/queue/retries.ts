import type { MailSettings } from '../settings.ts';

/** A missed invitation is worse than a doubled one, so a mail that may have left goes once more. */
export const MOST_UNKNOWN_OUTCOMES = 2;

/** With the waits below, about nine hours. It ends the tries for one recipient, never in an outage. */
export const MOST_ATTEMPTS = 20;

const EVENT_WAIT_SECONDS = 120;
const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 3600;

/** Doubles with each attempt. The jitter keeps a batch that failed together from returning together. */
export function retryAt(now: Date, attempts: number): Date {
  const seconds = Math.min(FIRST_WAIT_SECONDS * 2 ** (attempts - 1), LONGEST_WAIT_SECONDS);
  return new Date(now.getTime() + seconds * 1000 * (0.5 + Math.random() / 2));
}

/** Until when a mail that may have left waits for SES to say so. `null` if no event can come. */
export function awaitEventUntil({ transport, sesTopicArn }: MailSettings, now: Date): Date | null {
  const hasEvents = transport?.kind === 'ses' && sesTopicArn;
  return hasEvents ? new Date(now.getTime() + EVENT_WAIT_SECONDS * 1000) : null;
}
