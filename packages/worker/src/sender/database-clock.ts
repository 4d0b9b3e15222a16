/** Tells the database's time from this process's monotonic clock, so wall clocks need not agree. */
export class DatabaseClock {
  private leastOffsetMs = Number.NEGATIVE_INFINITY;
  private mostOffsetMs = Number.POSITIVE_INFINITY;

  /**
   * The database read its clock at some moment between the question and the answer. A bound moves
   * only as far as that demands, so an answer that was slow, or lay unread in a freeze, does no harm.
   */
  observe(databaseNowMs: number, askedAt: number, answeredAt: number): void {
    const least = databaseNowMs - answeredAt;
    const most = databaseNowMs - askedAt;
    const wasSet = least > this.mostOffsetMs || most < this.leastOffsetMs;
    this.leastOffsetMs = wasSet ? least : Math.max(this.leastOffsetMs, least);
    this.mostOffsetMs = wasSet ? most : Math.min(this.mostOffsetMs, most);
  }

  /** It is no earlier than this. */
  earliestMs(): number {
    return performance.now() + this.leastOffsetMs;
  }

  /** It is no later than this. */
  latestMs(): number {
    return performance.now() + this.mostOffsetMs;
  }
}
