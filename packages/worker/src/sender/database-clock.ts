/** Tells the database's time from this process's monotonic clock, so wall clocks need not agree. */
export class DatabaseClock {
  private offsetMs = Number.NEGATIVE_INFINITY;

  /**
   * The database read its clock at some moment between the question and the answer. The offset moves
   * only as far as that demands, so an answer that was slow, or lay unread in a freeze, does no harm.
   */
  observe(databaseNowMs: number, askedAt: number, answeredAt: number): void {
    const least = databaseNowMs - answeredAt;
    const most = databaseNowMs - askedAt;
    this.offsetMs = Math.min(Math.max(this.offsetMs, least), most);
  }

  nowMs(): number {
    return performance.now() + this.offsetMs;
  }
}
