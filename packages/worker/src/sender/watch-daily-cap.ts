import { lowerCap } from '../queue/daily-cap.ts';
import type { Transport } from '../transports/transport.ts';
import type { SenderContext } from './context.ts';

/** Gives the cap in force. It stores the provider's quota for the API. */
export function watchDailyCap(
  { db, mail }: SenderContext,
  transport: Pick<Transport, 'allowedPerDay'>,
): () => Promise<number | undefined> {
  let stored: number | null | undefined;
  return async () => {
    const quota = (await transport.allowedPerDay?.()) ?? null;
    if (quota !== stored)
      await db.updateTable('sender').set({ provider_daily_cap: quota }).execute();
    stored = quota;
    return lowerCap(mail.dailyCap, quota);
  };
}
