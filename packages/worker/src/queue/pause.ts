import type { Db } from '@dawat/db';
import type { PauseReason } from '@dawat/domain';
import { sql } from 'kysely';

/** Long enough that trying a wrong password again does not get the account locked. */
const PAUSE_MINUTES = 5;
const NEVER = new Date('9999-01-01T00:00:00Z');
const NO_PAUSE = { paused_until: null, pause_reason: null };
const isNotOwners = sql<boolean>`pause_reason is distinct from 'restored'`;

export async function pauseSender(db: Db, reason: PauseReason, now: Date): Promise<void> {
  const paused_until = new Date(now.getTime() + PAUSE_MINUTES * 60_000);
  await db
    .updateTable('sender')
    .set({ paused_until, pause_reason: reason })
    .where(isNotOwners)
    .execute();
}

/** Forgets a pause. With `overBy`, only one that had run out by then, and not a newer one. */
export async function endPause(db: Db, overBy?: Date): Promise<void> {
  const everyPause = db.updateTable('sender').set(NO_PAUSE).where(isNotOwners);
  await (overBy ? everyPause.where('paused_until', '<=', overBy) : everyPause).execute();
}

/** A restored backup may queue mail that has gone since. Neither time nor a restart ends this. */
export async function pauseForOwner(db: Db): Promise<void> {
  await db.updateTable('sender').set({ paused_until: NEVER, pause_reason: 'restored' }).execute();
}

export async function endOwnersPause(db: Db): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).execute();
}
