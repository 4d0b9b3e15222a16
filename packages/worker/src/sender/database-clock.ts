/** Short enough that drift between two machines stays near a millisecond. */
const READING_FRESH_MS = 10_000;

/** Tells the database's time from this process's monotonic clock, so wall clocks need not agree. */
export class DatabaseClock {
  private best = { offsetMs: 0, takenAt: Number.NEGATIVE_INFINITY };

  /** A reading is behind by the time it took to arrive, so the one furthest ahead is the truest. */
  observe(databaseNowMs: number): void {
    const takenAt = performance.now();
    const offsetMs = databaseNowMs - takenAt;
    if (offsetMs > this.best.offsetMs || takenAt - this.best.takenAt > READING_FRESH_MS) {
      this.best = { offsetMs, takenAt };
    }
  }

  /** Never ahead of the database. */
  nowMs(): number {
    return performance.now() + this.best.offsetMs;
  }
}
