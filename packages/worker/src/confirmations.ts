import type { Db } from '@dawat/db';
import type { Locale } from '@dawat/domain';
import { sql } from 'kysely';
import { isAboutGuests } from './about.ts';
import { addParts } from './parts.ts';
import { skipWaitingMailAbout } from './withdraw.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;

/** Gathers changes made in one breath, and is over by the sender's next poll. */
const SETTLE_MS = 800;

/** The least time after the last confirmation, by how many the day before it holds. */
const GAPS_MS = [0, 0, MINUTE_MS, 10 * MINUTE_MS, HOUR_MS];
const LONGEST_GAP_MS = 6 * HOUR_MS;

/**
 * When the next of the jobs whose keys start with `series` may go. A mail is put off and never
 * dropped, so the last answer is always told. An answer's locks queue those of one series.
 */
export async function bookConfirmation(db: Db, series: string, now: Date): Promise<Date> {
  const recent = await db
    .selectFrom('message_job')
    .select(['run_at', 'status'])
    .where('idempotency_key', 'like', `${series}%`)
    .where('run_at', '>', new Date(now.getTime() - DAY_MS))
    // Not those from a clock that ran ahead.
    .where('created_at', '<', new Date(now.getTime() + HOUR_MS))
    .orderBy('run_at', 'desc')
    .limit(GAPS_MS.length)
    .execute();
  const afterGap = (recent[0]?.run_at.getTime() ?? 0) + (GAPS_MS[recent.length] ?? LONGEST_GAP_MS);
  // A mail on a slow wire holds the earlier answer, and must not be overtaken.
  const waitMs = recent.some(({ status }) => status === 'sending') ? MINUTE_MS : SETTLE_MS;
  return new Date(Math.max(afterGap, now.getTime() + waitMs));
}

/** A confirmation is worded as it leaves, so one that waits would tell the admin's answer. */
export async function skipWaitingConfirmation(db: Db, guestId: string, now: Date): Promise<void> {
  const isConfirmation = sql<boolean>`kind = 'confirmation'`;
  await skipWaitingMailAbout(db, { guestIds: [guestId] }, 'answer_recorded', now, isConfirmation);
}

/**
 * Has a confirmation that still waits tell of these guests too, and says whether one could. It can if
 * the link that was answered with opens all its events, or it already tells of them all.
 */
export async function renewWaitingConfirmation(
  db: Db,
  guestIds: string[],
  rehearsal: boolean,
  { locale, token }: { locale: Locale; token: string },
): Promise<boolean> {
  const theirs = sql`array(select guest_id from message_guest where job_id = message_job.id)`;
  const isOpened = sql<boolean>`${theirs} <@ array(select guest_id from link_guest where token = ${token})`;
  const renewed = await db
    .updateTable('message_job')
    .set({ locale })
    .where(isAboutGuests(guestIds))
    .where('kind', '=', 'confirmation')
    .where('status', '=', 'queued')
    .where('rehearsal', '=', rehearsal)
    .where(sql<boolean>`(${isOpened} or ${theirs} @> ${guestIds}::uuid[])`)
    .returning(['id', isOpened.as('is_opened')])
    .execute();
  const job = renewed.find(({ is_opened }) => is_opened);
  if (job) {
    const part = { job_id: job.id, kind: 'confirmation' } as const;
    const parts = guestIds.map((guest_id) => ({ ...part, guest_id }));
    await addParts(db, parts, [{ id: job.id, token }]);
  }
  return renewed.length > 0;
}
