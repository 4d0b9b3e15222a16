import { setTimeout as sleep } from 'node:timers/promises';
import type { Db } from '@dawat/db';
import type { MailInUse } from '../account/mail-in-use.ts';
import { claimRealJobs } from '../queue/claim.ts';
import { lowerCap, noteProviderCap } from '../queue/daily-cap.ts';
import { LEASE_SECONDS } from '../queue/leases.ts';
import { endPauseEarly } from '../queue/pause.ts';
import { bookLongTurn, type Pace } from '../queue/rate.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';
import type { Schedule } from './schedule.ts';

/** A second's mails are spread over this, so that a late one cannot crowd the next second. */
const PADDED_SECOND_MS = 1090;
/** The part of that padding which a mail may be late by. The rest is for the network. */
const GRACE_MS = 60;
/** Time to prepare a mail. Nothing is booked further ahead, so an urgent job is always next. */
const BOOK_AHEAD_MS = 80;

/** The database gave `waitMs` at some moment between the other two, which are on our own clock. */
interface Turn {
  askedAt: number;
  answeredAt: number;
  waitMs: number;
}

/** Real mail: one turn for each, so that no second holds more than the rate over all processes. */
export function pacedSchedule(
  { db, clock, mail }: SenderContext & { mail: MailInUse },
  transport: Pick<Transport, 'allowedRate' | 'allowedPerDay'>,
): Schedule {
  const { revision, holdsGuestMail } = mail;
  let isFirstClaim = true;
  let notedCap: number | null | undefined;

  return async (limit) => {
    // A new lane is how corrected settings arrive, so it does not wait for a pause to run out.
    if (isFirstClaim) await endPauseEarly(db, clock.now());
    isFirstClaim = false;

    const providerCap = (await transport.allowedPerDay?.()) ?? null;
    if (providerCap !== notedCap) await noteProviderCap(db, providerCap);
    notedCap = providerCap;
    const dailyCap = lowerCap(mail.dailyCap, providerCap);
    const rate = Math.min(mail.ratePerSecond, (await transport.allowedRate?.()) ?? Infinity);
    const pace = { spacingMs: PADDED_SECOND_MS / rate, aheadMs: BOOK_AHEAD_MS };

    const askedAt = performance.now();
    const request = { now: clock.now(), limit, pace, dailyCap, revision, holdsGuestMail };
    const booking = await claimRealJobs(db, request);
    const answeredAt = performance.now();
    const { id, jobIds, room, isPaused } = booking;
    const waitAt = (place: number): number => booking.waitMs + place * pace.spacingMs;
    const isHeldByRate = !isPaused && booking.isCurrent && room < limit && jobIds.length === room;
    return {
      id,
      jobIds,
      waitForTurn: (jobId) =>
        takeTurn(db, pace, { askedAt, answeredAt, waitMs: waitAt(jobIds.indexOf(jobId)) }),
      askAgainInMs: isHeldByRate ? waitAt(jobIds.length) - pace.aheadMs + 1 : Infinity,
    };
  };
}

/**
 * Waits until the turn has surely begun, and books another if it may have passed. That one is made
 * long enough for a slow database's answer. `false` once the claim's lease may have run out.
 */
async function takeTurn(db: Db, pace: Pace, first: Turn): Promise<boolean> {
  const leaseEndsAt = first.askedAt + LEASE_SECONDS * 1000;
  let { askedAt, answeredAt, waitMs } = first;
  let extraMs = 0;
  while (answeredAt + waitMs < leaseEndsAt) {
    // A loop, since a timer may fire a little early.
    while (performance.now() < answeredAt + waitMs)
      await sleep(answeredAt + waitMs - performance.now());
    if (performance.now() >= leaseEndsAt) break;
    if (performance.now() <= askedAt + waitMs + GRACE_MS + extraMs) return true;

    extraMs = 1.5 * (answeredAt - askedAt);
    askedAt = performance.now();
    waitMs = await bookLongTurn(db, pace, extraMs).catch(() => Infinity);
    answeredAt = performance.now();
  }
  return false;
}
