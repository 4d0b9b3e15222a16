import type { Db } from '@dawat/db';
import type { JobReason, PauseReason } from '@dawat/domain';
import { sql } from 'kysely';

/** Long enough that trying a wrong password again does not get the account locked. */
export const LONGEST_PAUSE_SECONDS = 5 * 60;
const SHORTEST_PAUSE_SECONDS = 5;

/** Inferred and often passing, so they begin short, and any mail that is taken disproves them. */
const TENTATIVE: PauseReason[] = ['outage', 'refusing', 'sandbox'];
const WAITING_FOR_SERVICE: JobReason[] = ['sender_paused', 'deferred', 'throttled', 'unreachable'];

const NEVER = new Date('9999-01-01T00:00:00Z');
const NO_PAUSE = { paused_since: null, paused_until: null, pause_reason: null };
const isNotOwners = sql<boolean>`pause_reason is distinct from 'restored'`;

/**
 * Holds all real mail for as long again as it has been held already, within bounds. After that one
 * mail at a time is tried, and the pause lasts until the service takes one.
 */
export async function pauseSender(db: Db, reason: PauseReason, now: Date): Promise<void> {
  const leastSeconds = TENTATIVE.includes(reason) ? SHORTEST_PAUSE_SECONDS : LONGEST_PAUSE_SECONDS;
  await db
    .updateTable('sender')
    .set({
      pause_reason: reason,
      paused_since: sql`coalesce(paused_since, ${now})`,
      paused_until: sql`${now}::timestamptz + least(
        greatest(${now} - paused_since, make_interval(secs => ${leastSeconds})),
        make_interval(secs => ${LONGEST_PAUSE_SECONDS})
      )`,
    })
    .where(isNotOwners)
    .execute();
}

/**
 * When a mail that met a pause goes again. The reply may have been about that mail alone, so it goes
 * behind its batch, and the second time lets all other mail have a turn first.
 */
export function retryAfterPauseAt(now: Date, reason: PauseReason, isRepeat: boolean): Date {
  const standsBack = isRepeat && !TENTATIVE.includes(reason);
  return new Date(now.getTime() + (standsBack ? 2 * LONGEST_PAUSE_SECONDS * 1000 : 0));
}

/** For a mail that was taken. One that was on the wire as a limit or a sign-in failed proves nothing. */
export async function endPauseOnSuccess(db: Db, now: Date): Promise<void> {
  await db
    .updateTable('sender')
    .set(NO_PAUSE)
    .where(sql<boolean>`(paused_until <= ${now} or pause_reason = any(${TENTATIVE}::text[]))`)
    .execute();
}

/** New mail may be the one that shows a run of refusals to be about its recipients. */
export async function retryRefusedAccount(db: Db, now: Date): Promise<void> {
  await sql`
    update sender set paused_until = ${now}
    where pause_reason in ('refusing', 'sandbox') and paused_until > ${now}
  `.execute(db);
}

export async function endPauseEarly(db: Db, now: Date): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).where(isNotOwners).execute();
  await sql`
    update message_job set run_at = ${now}
    where id = any(array(
      select id from message_job
      where status = 'queued' and reason = any(${WAITING_FOR_SERVICE}::text[]) and run_at > ${now}
      for no key update skip locked
    ))
  `.execute(db);
}

/** A restored backup may queue mail that has gone since. Neither time nor a restart ends this. */
export async function pauseForOwner(db: Db): Promise<void> {
  await db
    .updateTable('sender')
    .set({ paused_since: null, paused_until: NEVER, pause_reason: 'restored' })
    .execute();
}

export async function endOwnersPause(db: Db): Promise<void> {
  await db.updateTable('sender').set(NO_PAUSE).execute();
}
