import type { Db } from '@dawat/db';
import { type JobKind, type QuietHours, quietUntil } from '@dawat/domain';
import { sql } from 'kysely';
import { type MailContext, readMail } from '../account/mail-in-use.ts';
import { PRIORITY } from '../enqueue.ts';
import { COUNTS_FOR_MS, MAY_USE_RESERVE, readDailyAllowance, shareFor } from './daily-cap.ts';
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
export async function forecast(context: MailContext, mails: Mails, now: Date): Promise<Forecast> {
  const { db } = context;
  const mail = await readMail(context);
  const ahead = await countAhead(db, mails, now);
  const allowance = await readDailyAllowance(db, mail, now);
  const shareOf = (job: Pick<Mails, 'kind' | 'priority'>): number =>
    allowance ? shareFor(job, allowance.cap) : Infinity;
  const perDay = shareOf(mails);
  const plainShare = shareOf({ kind: 'invitation', priority: PRIORITY.batch });
  const countedUntil = (allowance?.countedUntil ?? []).map(Number).reverse();

  // Plays the queue forward. Mail that may use the reserved tenth passes mail that may not.
  const times: Date[] = [];
  let atMs = now.getTime();
  let expired = 0;
  let today: number | undefined;
  while (times.length < mails.count) {
    while ((countedUntil[expired] ?? Infinity) <= atMs) expired += 1;
    const used = countedUntil.length - expired;
    if (used >= perDay) {
      today ??= times.length;
      const freeAt = new Date(countedUntil[expired] ?? atMs);
      atMs = (quietUntil(freeAt, mails.quietHours) ?? freeAt).getTime();
      continue;
    }
    if (ahead.plain > 0 && used < plainShare) ahead.plain -= 1;
    else if (ahead.urgent > 0) ahead.urgent -= 1;
    else times.push(new Date(atMs));
    countedUntil.push(atMs + COUNTS_FOR_MS);
    atMs += 1000 / mail.ratePerSecond;
  }
  return { times, cap: today === undefined ? null : { perDay, today } };
}

type Ahead = { urgent: number; plain: number };

async function countAhead(db: Db, mails: Mails, now: Date): Promise<Ahead> {
  const { eventId, kind, priority, batchId = null } = mails;
  const { rows } = await sql<Ahead>`
    with need as (
      select event_id, kind, rank() over (order by ${MOST_NEEDED_FIRST}) from ${mailNeeds(now)} as need
    )
    select count(*) filter (where ${MAY_USE_RESERVE}) as urgent,
      count(*) filter (where not ${MAY_USE_RESERVE}) as plain
    from message_job join need using (event_id, kind)
    where status = 'queued' and not rehearsal and coalesce(batch_id <> ${batchId}, true)
      and (priority < ${PRIORITY.batch} or priority <= ${priority} and (rank, created_at) <= (
        (select rank from need where event_id = ${eventId} and kind = ${kind}),
        coalesce((select created_at from send_batch where id = ${batchId}), 'infinity')
      ))
  `.execute(db);
  return rows[0] ?? { urgent: 0, plain: 0 };
}
