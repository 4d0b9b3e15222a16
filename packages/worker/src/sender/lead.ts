/** Quicker than this, a mail can start as soon as it is ready and still be in time. */
const SLOW_MS = 250;
/** A claim books up to twice this far ahead, and its last start must fall inside the lease. */
const LONGEST_MS = 2_500;

/**
 * How far ahead to book a start when getting a mail ready is slow, as with a distant database.
 * Without it, every start would have passed by then, and be given up.
 */
export class Lead {
  private claimId: string | null = null;
  private lastTwoMs: [number, number] = [0, 0];

  /** Notes how long after a claim its first mail was ready. */
  observe(claimId: string, readyAfterMs: number): void {
    if (claimId !== this.claimId) this.lastTwoMs = [this.lastTwoMs[1], readyAfterMs];
    this.claimId = claimId;
  }

  /** One slow claim is a hiccup, and booking ahead for it would hold up every process. */
  ms(): number {
    const usualMs = Math.min(...this.lastTwoMs);
    return usualMs < SLOW_MS ? 0 : Math.min(usualMs, LONGEST_MS);
  }
}
