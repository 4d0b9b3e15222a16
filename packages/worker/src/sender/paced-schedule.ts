import { setTimeout as sleep } from 'node:timers/promises';
import { claimRealJobs, type Start } from '../queue/claim.ts';
import { LEASE_SECONDS } from '../queue/leases.ts';
import { endPause } from '../queue/pause.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';
import { DatabaseClock } from './database-clock.ts';
import { Lead } from './lead.ts';
import type { Schedule, Turns } from './schedule.ts';
import { watchDailyCap } from './watch-daily-cap.ts';

/** A second's mails are spread over this, so that jitter cannot fit one more into a true second. */
const PADDED_SECOND_MS = 1025;
/** The part of that padding which a start may be late by. The rest is for the network. */
const ON_TIME_MS = 8;
/** Time to prepare a mail. Nothing is booked further ahead, so an urgent job is always next. */
const BOOK_AHEAD_MS = 80;
/** A start later than this is given up. It is far inside the lease, and keeps the checks fresh. */
const TOO_LATE_MS = 500;
/** A late start is reported by the next claim, well before the start a second after it is booked. */
const REPORT_WITHIN_MS = 50;

/** Real mail: evenly spaced starts, booked in the database so that all processes share one rate. */
export class PacedSchedule implements Schedule {
  private readonly databaseClock = new DatabaseClock();
  private readonly lead = new Lead();
  private lateStart: Start | null = null;
  private isFirstClaim = true;
  private readonly readDailyCap: () => Promise<number | undefined>;

  constructor(
    private readonly context: SenderContext,
    private readonly transport: Pick<Transport, 'allowedRate' | 'allowedPerDay'>,
  ) {
    this.readDailyCap = watchDailyCap(context, transport);
  }

  async claim(limit: number, wake: () => void): Promise<Turns | null> {
    if (limit === 0 && !this.lateStart) return null;
    const { db, clock, mail } = this.context;
    // A restart is how corrected settings arrive, so it does not wait for a pause to run out.
    if (this.isFirstClaim) await endPause(db);
    this.isFirstClaim = false;

    const dailyCap = await this.readDailyCap();
    const allowed = (await this.transport.allowedRate?.()) ?? mail.ratePerSecond;
    const spacingMs = PADDED_SECOND_MS / Math.min(mail.ratePerSecond, allowed);
    const { lateStart } = this;
    const now = clock.now();
    const leadMs = this.lead.ms();
    // Slow claims are few, so each books a longer stretch.
    const aheadMs = BOOK_AHEAD_MS + 2 * leadMs;
    const request = { now, limit, spacingMs, leadMs, aheadMs, lateStart, dailyCap };
    const askedAt = performance.now();
    const { id, jobIds, first, room, databaseNowMs, pause } = await claimRealJobs(db, request);
    this.databaseClock.observe(databaseNowMs, askedAt, performance.now());
    if (this.lateStart === lateStart) this.lateStart = null;
    // Failing here would strand the claim, and the next one tries again.
    if (pause === 'over') await endPause(db, now).catch(() => {});

    const startOf = (index: number): Start => ({
      number: first.number + index,
      atMs: first.atMs + index * spacingMs,
    });
    const opensAtMs = startOf(jobIds.length).atMs - aheadMs;
    const isHeldByRate = pause !== 'holding' && room < limit && jobIds.length === room;
    return {
      id,
      jobIds,
      waitForTurn: async (jobId) => {
        this.lead.observe(id, this.databaseClock.nowMs() - databaseNowMs);
        const isInTime = await this.waitFor(startOf(jobIds.indexOf(jobId)), spacingMs, wake);
        // Needs no reading of the database's clock, which a freeze in the first claim would spoil.
        return isInTime && performance.now() - askedAt < LEASE_SECONDS * 1000;
      },
      askAgainInMs: isHeldByRate
        ? opensAtMs - this.databaseClock.nowMs() + 1
        : Number.POSITIVE_INFINITY,
    };
  }

  private async waitFor(start: Start, spacingMs: number, wake: () => void): Promise<boolean> {
    const lateMs = (): number => this.databaseClock.nowMs() - start.atMs;
    // A timer may fire a little early.
    for (let early = -lateMs(); early > 0; early = -lateMs()) await sleep(early);
    if (lateMs() > TOO_LATE_MS) return false;
    // Measured once the send has begun, since a busy machine can hold this process in between.
    process.nextTick(() => this.reportIfLate(start, lateMs() - ON_TIME_MS, spacingMs, wake));
    return true;
  }

  private reportIfLate(start: Start, overMs: number, spacingMs: number, wake: () => void): void {
    if (overMs <= 0) return;
    const late = { number: start.number, atMs: start.atMs + overMs };
    const origin = ({ number, atMs }: Start): number => atMs - number * spacingMs;
    if (!this.lateStart || origin(late) > origin(this.lateStart)) this.lateStart = late;
    setTimeout(() => this.lateStart && wake(), REPORT_WITHIN_MS).unref();
  }
}
