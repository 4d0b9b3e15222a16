import type { Db, Tables } from '@dawat/db';
import type { JobKind, JobReason } from '@dawat/domain';
import { type ExpressionOrFactory, type RawBuilder, type SqlBool, sql } from 'kysely';
import { IS_OF_WAVE, isAboutEvents, isAboutGuests } from './about.ts';
import { leaveOut } from './parts.ts';

export const KINDS_ENDED_BY_CALLING_OFF: JobKind[] = [
  'invitation',
  'confirmation',
  'reminder',
  'nudge',
  'thanks',
];

/** Mail whose stored text gives the time and venue. */
export const KINDS_HOLDING_DETAILS: JobKind[] = ['invitation', 'reminder', 'nudge', 'change'];

/** Gives how many it stopped. A job that a sender has in hand is judged by `reasonToSkip`. */
export async function skipWaitingJobs(
  db: Db,
  which: ExpressionOrFactory<Tables, 'message_job', SqlBool>,
  reason: JobReason,
  now: Date,
): Promise<number> {
  const { numUpdatedRows } = await db
    .updateTable('message_job')
    .set({ status: 'skipped', reason, finished_at: now })
    .where('status', '=', 'queued')
    .where(which)
    .executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

/**
 * Stops the waiting mail about an event or some guests that passes `which`, and gives how many. Mail
 * that is worded as it leaves loses only that part, and still tells of its other events.
 */
export async function skipWaitingMailAbout(
  db: Db,
  about: { eventId: string } | { guestIds: string[] },
  reason: JobReason,
  now: Date,
  which: RawBuilder<boolean> = sql`true`,
): Promise<number> {
  const [isAbout, isTheirs] =
    'eventId' in about
      ? [isAboutEvents([about.eventId]), sql`place.event_id = ${about.eventId}`]
      : [isAboutGuests(about.guestIds), sql`guest_id = any(${about.guestIds}::uuid[])`];
  const isMeant = sql<boolean>`${isAbout} and ${which}`;
  const { rows } = await sql<{ job_id: string; guest_id: string }>`
    select job_id, guest_id from (
      select job_id, guest_id, ${isTheirs} as is_theirs,
        row_number() over (partition by job_id order by ${isTheirs}) as at
      from message_guest join place on place.id = guest_id
      where job_id = any(array(
        select id from message_job
        where status = 'queued' and is_for_wedding and batch_id is null and body_text is null and ${isMeant}
        for no key update
      ))
    ) as part
    where is_theirs and at > 1
  `.execute(db);
  await leaveOut(
    db,
    rows.map((part) => ({ ...part, reason })),
    now,
  );
  return rows.length + (await skipWaitingJobs(db, isMeant, reason, now));
}

export function skipWaitingJobsOfCalledOffEvent(
  db: Db,
  eventId: string,
  now: Date,
): Promise<number> {
  const isEnded = sql<boolean>`kind = any(${KINDS_ENDED_BY_CALLING_OFF})`;
  return skipWaitingMailAbout(db, { eventId }, 'event_called_off', now, isEnded);
}

/**
 * For any change, calling off and putting back on included. A wave's mail is worded as it leaves,
 * so no change outdates it. Only an event's own mail can be kept.
 */
export function skipOutdatedJobs(
  db: Db,
  eventId: string,
  now: Date,
  keepsOwn = false,
): Promise<number> {
  const isOutdated = sql<boolean>`${isAboutEvents([eventId])} and kind = any(${KINDS_HOLDING_DETAILS})
    and not ${IS_OF_WAVE} and (is_for_wedding or not ${keepsOwn})`;
  return skipWaitingJobs(db, isOutdated, 'event_changed', now);
}

/** Puts the present details in waiting mail that has their standard lines. Other mail keeps its version. */
export async function rewordWaitingJobs(
  db: Db,
  eventId: string,
  from: string,
  to: string,
): Promise<void> {
  await sql`
    with reworded as (
      update message_job set body_text = replace(body_text, ${from}, ${to})
      where event_id = ${eventId} and not is_for_wedding and status = 'queued'
        and strpos(body_text || E'\\n', ${`${from}\n`}) > 0
      returning id
    )
    update message_guest set version = (select calendar_sequence from event where id = ${eventId})
    where job_id in (select id from reworded)
  `.execute(db);
}

/** For locked guests about to be deleted: stops their waiting mail, and erases the text of all of it. */
export async function eraseMailOfGuests(db: Db, guestIds: string[], now: Date): Promise<void> {
  const isTheirs = isAboutGuests(guestIds);
  await skipWaitingMailAbout(db, { guestIds }, 'guest_deleted', now);
  await db
    .updateTable('message_job')
    .set({
      subject: null,
      body_text: null,
      // Their event may be erased next, and must not take the record of the other guests with it.
      event_id: sql`coalesce((
        select place.event_id from message_guest join place on place.id = guest_id
        where job_id = message_job.id and guest_id <> all(${guestIds}::uuid[])
        order by place.event_id <> message_job.event_id limit 1
      ), event_id)`,
    })
    .where(isTheirs)
    .execute();
  await db
    .updateTable('send_batch')
    .set({ wording: null })
    .where('queued', '=', 1)
    .where('id', 'in', db.selectFrom('message_job').select('batch_id').where(isTheirs))
    .execute();
  await db
    .deleteFrom('outbox_mail')
    .where('job_id', 'in', db.selectFrom('message_job').select('id').where(isTheirs))
    .execute();
}

export async function deleteMailOfEvents(db: Db, eventIds: string[]): Promise<void> {
  const isTheirs = sql<boolean>`event_id = any(${eventIds}::uuid[])`;
  await db.deleteFrom('message_job').where(isTheirs).execute();
  await sql`
    delete from send_batch where ${isTheirs} or id in (select batch_id from batch_event where ${isTheirs})
  `.execute(db);
}

/** All mail, and all that is known of addresses. The outbox goes with its jobs. */
export async function eraseMail(db: Db): Promise<void> {
  for (const table of ['message_job', 'send_batch', 'suppression', 'unsubscribe_token'] as const)
    await db.deleteFrom(table).execute();
}
