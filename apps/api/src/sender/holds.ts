import type { JobKind } from '@dawat/domain';
import { readDailyAllowance, shareFor } from '@dawat/worker';
import type { Context } from '../context.ts';
import { findPause } from './standing.ts';

export interface Hold {
  reason: string;
  until: Date | null;
}

export type HoldOf = (job: { rehearsal: boolean; priority: number; kind: JobKind }) => Hold | null;

/** What keeps a due job from going: the sender's state, which is not written on the job. */
export async function readHolds(context: Context): Promise<HoldOf> {
  const { db, mail, clock } = context;
  const stop: Hold | null =
    (await findPause(context)) ?? (mail.transport ? null : { reason: 'no_transport', until: null });
  const allowance = stop ? null : await readDailyAllowance(db, mail, clock.now());
  return (job) => {
    if (job.rehearsal) return null;
    const until = allowance?.countedUntil[shareFor(job, allowance.cap) - 1];
    return until ? { reason: 'daily_cap', until } : stop;
  };
}
