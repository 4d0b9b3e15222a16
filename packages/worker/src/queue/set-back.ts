import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { COUNTS_FOR_MS } from './daily-cap.ts';
import { LONGEST_PAUSE_SECONDS } from './pause.ts';

/** More than machines' clocks may differ by. */
const SLACK_MS = 5 * 60_000;
/** Quiet hours are the longest that a job is put off. */
const LONGEST_WAIT_MS = 25 * 60 * 60_000;

/**
 * A clock that ran ahead leaves waits longer than any that Dawat sets, and these are cut back.
 * The record of what happened is left alone, since it may be today's clock that is wrong.
 */
export async function shortenImpossibleWaits(db: Db, now: Date): Promise<void> {
  const beyond = (ms: number): Date => new Date(now.getTime() + ms + SLACK_MS);
  await sql`
    with counts as (
      update daily_mail set counts_until = ${new Date(now.getTime() + COUNTS_FOR_MS)}
      where counts_until > ${beyond(COUNTS_FOR_MS)}
    ), pause as (
      update sender set paused_since = ${now}, paused_until = ${now}
      where paused_since is not null and paused_until > ${beyond(LONGEST_PAUSE_SECONDS * 1000)}
    )
    update message_job set run_at = ${now}
    where id = any(array(
      select id from message_job
      where status = 'queued' and run_at > ${now} and (
        created_at > ${beyond(0)}
        -- Confirmations to one mailbox queue up behind each other, with no bound.
        or run_at > ${beyond(LONGEST_WAIT_MS)} and (kind <> 'confirmation' or reason is not null)
      )
      for no key update skip locked
    ))
  `.execute(db);
}
