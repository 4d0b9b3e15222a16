import { busiestSecond } from '@dawat/testing';
import { CONCURRENCY, MAILS, MISHAPS, RATE } from './plan.ts';

/** The server cannot see an outcome being committed. A mail older than this is not on the wire. */
const ON_THE_WIRE_MS = 6_000;

/** A run's figures, and each promise that it broke. */
export function judge(run) {
  const { seed, plan, attempts, strikes, marked, loggedAsSent } = run;
  const kept = attempts.filter(({ isKept }) => isKept);
  const lastCopies = new Map(kept.map((copy) => [copy.to, copy]));
  const doubles = kept.filter((copy) => lastCopies.get(copy.to) !== copy);
  const figures = {
    seed,
    missed: plan.addresses.filter((to) => !lastCopies.has(to)).length,
    doubles: doubles.length,
    unexplained: unexplained(doubles, strikes).length,
    unmarked: doubles.filter(({ to }) => !marked.has(to)).length,
    busiestSecond: busiestSecond(attempts),
    takeoverSeconds: Math.max(...strikes.map((strike) => takeoverSeconds(strike, run))),
    seconds: run.seconds,
  };
  const promises = {
    'every planned fault happened':
      plan.strikes.length + plan.mishaps.size === 0 && run.databaseBackAtMs,
    'nobody is missed': figures.missed === 0,
    'the log shows every mail as sent': loggedAsSent === MAILS,
    'each household is invited to all its events': run.invited === MAILS * 3 - (MAILS / 10) * 2,
    'only mail on the wire goes twice': figures.unexplained === 0,
    'each double is marked': figures.unmarked === 0,
    'no second holds more than the rate': figures.busiestSecond <= RATE,
    'each caught mail is taken over': Number.isFinite(figures.takeoverSeconds),
  };
  return { ...figures, broken: Object.keys(promises).filter((promise) => !promises[promise]) };
}

/** A copy may be followed by another if its reply was lost, or it held a wire of a struck sender. */
function unexplained(doubles, strikes) {
  let left = doubles.filter(({ mishap }) => mishap !== MISHAPS.droppedAndKept);
  for (const { sender, atMs, revivedAtMs } of strikes) {
    const onTheWire = left
      .filter((copy) => copy.sender === sender)
      .filter((copy) => copy.latestMs > atMs - ON_THE_WIRE_MS && copy.earliestMs < revivedAtMs)
      .slice(-CONCURRENCY);
    left = left.filter((copy) => !onTheWire.includes(copy));
  }
  return left;
}

/** Until the caught mail is tried again. If the database went meanwhile, from its return. */
function takeoverSeconds({ caught, atMs }, { attempts, databaseBackAtMs }) {
  const next = attempts.slice(attempts.indexOf(caught) + 1).find(({ to }) => to === caught.to);
  if (!next) return Number.POSITIVE_INFINITY;
  const fromMs = databaseBackAtMs < next.earliestMs ? Math.max(atMs, databaseBackAtMs) : atMs;
  return (next.earliestMs - fromMs) / 1000;
}
