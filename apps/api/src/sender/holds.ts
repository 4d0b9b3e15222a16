import { lowerCap, PRIORITY, readBatchAllowance } from '@dawat/worker';
import type { Context } from '../context.ts';
import { findPause } from './standing.ts';

export interface Hold {
  reason: string;
  until: Date | null;
}

export type HoldOf = (job: { rehearsal: boolean; priority: number }) => Hold | null;

/** What keeps a due job from going: the sender's state, which is not written on the job. */
export async function readHolds(context: Context): Promise<HoldOf> {
  const { db, mail, clock } = context;
  const stop: Hold | null =
    (await findPause(context)) ?? (mail.transport ? null : { reason: 'no_transport', until: null });
  const forBatches = stop ? null : (await readBatchAllowance(db, mail, clock.now()))?.opensAt;
  const forAwaited = forBatches && (await findWholeCapOpening(context));
  return ({ rehearsal, priority }) => {
    if (rehearsal) return null;
    const until = priority > PRIORITY.awaited ? forBatches : forAwaited;
    return until ? { reason: 'daily_cap', until } : stop;
  };
}

/** When even the share kept for awaited mail is used, the time at which a place is free. */
async function findWholeCapOpening({ db, mail, clock }: Context): Promise<Date | undefined> {
  const sender = await db.selectFrom('sender').select('provider_daily_cap').executeTakeFirst();
  const cap = lowerCap(mail.dailyCap, sender?.provider_daily_cap);
  if (cap === undefined) return undefined;
  const last = await db
    .selectFrom('daily_mail')
    .select('counts_until')
    .where('counts_until', '>', clock.now())
    .orderBy('counts_until', 'desc')
    .offset(cap - 1)
    .limit(1)
    .executeTakeFirst();
  return last?.counts_until;
}
