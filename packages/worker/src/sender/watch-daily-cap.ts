import { lowerCap } from '../queue/daily-cap.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';

const PRUNE_EVERY_MS = 60 * 60_000;

/** Gives the cap in force. It stores the provider's quota for the API, and drops old counts. */
export function watchDailyCap(
  { db, clock, mail }: SenderContext,
  transport: Pick<Transport, 'allowedPerDay'>,
): () => Promise<number | undefined> {
  let stored: number | null | undefined;
  let pruneAt = 0;
  return async () => {
    const quota = (await transport.allowedPerDay?.()) ?? null;
    if (quota !== stored)
      await db.updateTable('sender').set({ provider_daily_cap: quota }).execute();
    stored = quota;
    if (performance.now() >= pruneAt) {
      await db.deleteFrom('daily_mail').where('counts_until', '<=', clock.now()).execute();
      pruneAt = performance.now() + PRUNE_EVERY_MS;
    }
    return lowerCap(mail.dailyCap, quota);
  };
}
