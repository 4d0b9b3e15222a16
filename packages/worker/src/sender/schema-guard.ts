import { assertSchemaIsKnown, NewerSchemaError } from '@dawat/db';
import type { SenderContext } from './context.ts';
import type { Schedule } from './schedule.ts';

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
