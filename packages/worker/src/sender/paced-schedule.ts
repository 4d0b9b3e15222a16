import { setTimeout as sleep } from 'node:timers/promises';
import { claimRealJobs } from '../queue/claim.ts';
import { LEASE_SECONDS } from '../queue/leases.ts';
import { endPauseEarly } from '../queue/pause.ts';
import type { Pace, Start } from '../queue/rate.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';
import { DatabaseClock } from './database-clock.ts';
import { Lead } from './lead.ts';
import type { Schedule, Turns } from './schedule.ts';
import { watchDailyCap } from './watch-daily-cap.ts';

/** A second's mails are spread over this, so that jitter cannot fit one more into a true second. */
const PADDED_SECOND_MS = 1025;
/** The part of that padding which a start may be late by. The rest is for the network. */
const ON_TIME_MS = 10;
/** Time to prepare a mail. Nothing is booked further ahead, so an urgent job is always next. */
const BOOK_AHEAD_MS = 80;
/** A start later than this is given up. It is far inside the lease, and keeps the checks fresh. */
const GRACE_MS = 500;
/** Well before the start a second later is booked, which would else have to assume the worst. */
const REPORT_WITHIN_MS = 250;
/** Reported for a start that was not used: so long ago that it holds nothing up. */
const NEVER_MADE = 0;

/** Real mail: evenly spaced starts, booked in the database so that all processes share one rate. */
export class PacedSchedule implements Schedule {
  private readonly databaseClock = new DatabaseClock();
  private readonly lead = new Lead();
  /** Starts that the next claim reports: when each was made, less `ON_TIME_MS`, by its number. */
  private readonly unreported = new Map<number, number>();
  private isFirstClaim = true;
  private readonly readDailyCap: () => Promise<number | undefined>;

  constructor(
    private readonly context: SenderContext,
    private readonly transport: Pick<Transport, 'allowedRate' | 'allowedPerDay'>,
  ) {
    this.readDailyCap = watchDailyCap(context, transport);
  }

  async claim(limit: number, wake: () => void): Promise<Turns | null> {
    if (limit === 0 && this.unreported.size === 0) return null;
    const { db, clock } = this.context;
    // A restart is how corrected settings arrive, so it does not wait for a pause to run out.
    if (this.isFirstClaim) await endPauseEarly(db, clock.now());
    this.isFirstClaim = false;

    const dailyCap = await this.readDailyCap();
    const pace = await this.choosePace();
    const now = clock.now();
    const askedAt = performance.now();
    const booking = await claimRealJobs(db, { now, limit, pace, dailyCap });
    const { id, jobIds, first, room, databaseNowMs, isPaused } = booking;
    this.databaseClock.observe(databaseNowMs, askedAt, performance.now());
    for (const number of Object.keys(pace.reports)) this.unreported.delete(Number(number));

    const startAt = (place: number): Start => ({
      number: first.number + place,
      atMs: first.atMs + place * pace.spacingMs,
    });
    const unused = new Set(jobIds);
    const opensAtMs = startAt(jobIds.length).atMs - pace.aheadMs;
    const isHeldByRate = !isPaused && room < limit && jobIds.length === room;
    return {
      id,
      jobIds,
      waitForTurn: async (jobId) => {
        this.lead.observe(id, performance.now() - askedAt);
        const start = startAt(jobIds.indexOf(jobId));
        if (!(await this.waitUntil(start.atMs))) return false;
        if (this.databaseClock.latestMs() > start.atMs + pace.graceMs) return false;
        if (performance.now() - askedAt >= LEASE_SECONDS * 1000) return false;
        unused.delete(jobId);
        // Read once the send has begun, since a busy machine can hold this process in between.
        process.nextTick(() =>
          this.report(start.number, this.databaseClock.latestMs() - ON_TIME_MS, wake),
        );
        return true;
      },
      leave: (jobId) => {
        if (unused.delete(jobId))
          this.report(first.number + jobIds.indexOf(jobId), NEVER_MADE, wake);
      },
      askAgainInMs: isHeldByRate
        ? opensAtMs - this.databaseClock.earliestMs() + 1
        : Number.POSITIVE_INFINITY,
    };
  }

  private async choosePace(): Promise<Pace> {
    const { ratePerSecond } = this.context.mail;
    const rate = Math.min(ratePerSecond, (await this.transport.allowedRate?.()) ?? ratePerSecond);
    const leadMs = this.lead.ms();
    return {
      rate,
      spacingMs: PADDED_SECOND_MS / rate,
      leadMs,
      // Slow claims are few, so each books a longer stretch. They also tell the time less well.
      aheadMs: BOOK_AHEAD_MS + 2 * leadMs,
      graceMs: GRACE_MS + leadMs,
      reports: Object.fromEntries(this.unreported),
    };
  }

  /** `false` if it is out of the lease's reach, as when the database's clock was set back. */
  private async waitUntil(atMs: number): Promise<boolean> {
    const earlyMs = atMs - this.databaseClock.earliestMs();
    if (earlyMs <= 0 || earlyMs > LEASE_SECONDS * 1000) return earlyMs <= 0;
    await sleep(earlyMs);
    // A timer may fire a little early.
    return this.waitUntil(atMs);
  }

  private report(number: number, atMs: number, wake: () => void): void {
    this.unreported.set(number, atMs);
    setTimeout(() => this.unreported.has(number) && wake(), REPORT_WITHIN_MS).unref();
  }
}
