import { type Claim, claimRehearsedJobs } from '../queue/claim.ts';
import type { SenderContext } from './context.ts';

export interface Turns extends Claim {
  /** Waits until a job may start. `false` if its turn has passed, and it must go back. */
  waitForTurn(jobId: string): Promise<boolean>;
  /** How soon another claim could find something, if nothing wakes the sender first. */
  askAgainInMs: number;
}

/** Decides which jobs a lane takes, and when each may start. */
export type Schedule = (freeWires: number) => Promise<Turns | null>;

/** Rehearsed mail goes at once: it takes nothing from the real rate, and no pause holds it. */
export function rehearsalSchedule({ db, clock }: SenderContext): Schedule {
  return async (limit) => ({
    ...(await claimRehearsedJobs(db, { now: clock.now(), limit })),
    waitForTurn: async () => true,
    askAgainInMs: Infinity,
  });
}
