import type { Db } from '@dawat/db';
import { type JobKind, type QuietHours, quietUntil } from '@dawat/domain';
import { sql } from 'kysely';
import { PRIORITY } from '../enqueue.ts';
import type { MailSettings } from '../settings.ts';
import { COUNTS_FOR_MS, readDailyAllowance, shareFor } from './daily-cap.ts';
import { MOST_NEEDED_FIRST, mailNeeds } from './needs.ts';

interface Mails {
  eventId: string;
  kind: JobKind;
  priority: number;
  count: number;
  quietHours: QuietHours;
  /** The batch that they wait in, if they are recorded. */
  batchId?: string;
}

export interface Forecast {
  /** When each would leave, in order. */
  times: Date[];
  /** `null` if the daily cap holds none of them up. */
  cap: { perDay: number; today: number } | null;
}

/** When real mails would leave, at the rate and under the cap, behind all that is needed sooner. */
export async function forecast(
  { db, mail }: { db: Db; mail: MailSettings },
  mails: Mails,
  now: Date,
): Promise<Forecast> {
  const ahead = await countAhead(db, mails, now);
  const allowance = await readDailyAllowance(db, mail, now);
  const perDay = allowance ? shareFor(mails, allowance.cap) : ahead + mails.count;
  // The cap is a row of places, each free again a day after the mail that used it.
  const freeAt = (allowance?.countedUntil ?? []).slice(0, perDay).reverse().map(Number);
  const freeNow = perDay - freeAt.length;

  const afterQuietHours = rememberingMornings(mails.quietHours);
  const timesMs: number[] = [];
  let lastMs = now.getTime();
  for (let place = 0; place < ahead + mails.count; place += 1) {
    if (place >= freeNow) lastMs = afterQuietHours(Math.max(lastMs, freeAt[place - freeNow] ?? 0));
    timesMs.push(lastMs);
    freeAt.push(lastMs + COUNTS_FOR_MS);
    lastMs += 1000 / mail.ratePerSecond;
  }
  const today = Math.max(0, freeNow - ahead);
  return {
    times: timesMs.slice(ahead).map((ms) => new Date(ms)),
    cap: today < mails.count ? { perDay, today } : null,
  };
}

/** Reading a zone's clocks is slow, and hundreds of mails share a minute. */
function rememberingMornings(quietHours: QuietHours): (atMs: number) => number {
  let minute = 0;
  let morningMs = 0;
  return (atMs) => {
    if (Math.floor(atMs / 60_000) !== minute) {
      minute = Math.floor(atMs / 60_000);
      morningMs = quietUntil(new Date(atMs), quietHours)?.getTime() ?? 0;
    }
    return Math.max(atMs, morningMs);
  };
}

async function countAhead(db: Db, mails: Mails, now: Date): Promise<number> {
  const { eventId, kind, priority, batchId = null } = mails;
  const { rows } = await sql<{ count: number }>`
    with need as (
      select event_id, kind, rank() over (order by ${MOST_NEEDED_FIRST}) from ${mailNeeds(now)} as need
    )
    select count(*) from message_job join need using (event_id, kind)
    where status = 'queued' and not rehearsal and coalesce(batch_id <> ${batchId}, true)
      and (priority < ${PRIORITY.batch} or priority <= ${priority} and (rank, created_at) <= (
        (select rank from need where event_id = ${eventId} and kind = ${kind}),
        coalesce((select created_at from send_batch where id = ${batchId}), 'infinity')
      ))
  `.execute(db);
  return rows[0]?.count ?? 0;
}
