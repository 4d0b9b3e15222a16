import type { Claim } from '../queue/claim.ts';
import { claimRehearsedJobs } from '../queue/claim.ts';
import type { SenderContext } from './context.ts';

export interface Turns extends Claim {
  /** Waits until a job may start. `false` if its turn has passed, and it must go back. */
  waitForTurn(jobId: string): Promise<boolean>;
  /** For when a job is over, whether or not it took its turn. */
  leave(jobId: string): void;
  /** How soon another claim could find something, if nothing wakes the sender first. */
  askAgainInMs: number;
}

/** Decides which jobs a lane takes, and when each may start. */
export interface Schedule {
  /** `wake` asks for another call soon, even if no wire is free. */
  claim(freeWires: number, wake: () => void): Promise<Turns | null>;
}

/** Rehearsed mail goes at once: it takes nothing from the real rate, and no pause holds it. */
export function rehearsalSchedule({ db, clock }: SenderContext): Schedule {
  return {
    async claim(limit) {
      if (limit === 0) return null;
      const claim = await claimRehearsedJobs(db, { now: clock.now(), limit });
      return {
        ...claim,
        waitForTurn: async () => true,
        leave: () => {},
        askAgainInMs: Number.POSITIVE_INFINITY,
      };
    },
  };
}
