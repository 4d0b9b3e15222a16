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

/**
 * When a mail that met a pause goes again. The reply may have been about that mail alone, so it goes
 * behind its batch, and the second time lets all other mail have a turn first.
 */
export function retryAfterPauseAt(now: Date, isRepeat: boolean): Date {
  return new Date(now.getTime() + (isRepeat ? 2 * PAUSE_MINUTES * 60_000 : 0));
}

/** Forgets a pause that has run out, and not a newer one. */
export async function forgetPastPause(db: Db, now: Date): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).where('paused_until', '<=', now).execute();
}

export async function endPauseEarly(db: Db, now: Date): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).where(isNotOwners).execute();
  await sql`
    update message_job set run_at = ${now}
    where id = any(array(
      select id from message_job
      where status = 'queued' and reason = 'sender_paused' and run_at > ${now}
      for no key update skip locked
    ))
  `.execute(db);
}

/** A restored backup may queue mail that has gone since. Neither time nor a restart ends this. */
export async function pauseForOwner(db: Db): Promise<void> {
  await db.updateTable('sender').set({ paused_until: NEVER, pause_reason: 'restored' }).execute();
}

export async function endOwnersPause(db: Db): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).execute();
}
