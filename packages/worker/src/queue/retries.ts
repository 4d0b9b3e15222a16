/** A missed invitation is worse than a doubled one, so a mail that may have left goes once more. */
export const MOST_UNKNOWN_OUTCOMES = 2;

/** With the waits below, about nine hours: a provider's bad night. */
export const MOST_ATTEMPTS = 20;

const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 3600;

/** Doubles with each attempt. The jitter keeps a batch that failed together from returning together. */
export function retryAt(now: Date, attempts: number): Date {
  const seconds = Math.min(FIRST_WAIT_SECONDS * 2 ** (attempts - 1), LONGEST_WAIT_SECONDS);
  return new Date(now.getTime() + seconds * 1000 * (0.5 + Math.random() / 2));
}
