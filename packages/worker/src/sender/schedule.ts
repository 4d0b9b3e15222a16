import { assertSchemaIsKnown, NewerSchemaError } from '@dawat/db';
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

/** Asking before every claim would add a round trip to each mail. */
const FRESH_MS = 1_000;

/** Holds schedules while the schema is newer than this code, which would miss its new rules. */
export function schemaGuard({ db, log }: SenderContext): (schedule: Schedule) => Schedule {
  let isKnown = true;
  let staleAt = 0;

  async function check(): Promise<void> {
    try {
      await assertSchemaIsKnown(db);
      if (!isKnown) log.info('the schema is known again; claiming mail');
      isKnown = true;
    } catch (error) {
      if (!(error instanceof NewerSchemaError)) throw error;
      if (isKnown) log.error(`claiming no mail. ${error.message}`);
      isKnown = false;
    }
    staleAt = performance.now() + FRESH_MS;
  }

  return (schedule) => async (freeWires) => {
    if (performance.now() >= staleAt) await check();
    return isKnown ? schedule(freeWires) : null;
  };
}
