import type { Db } from '@dawat/db';
import { skipWaitingJobs } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import { addLaterLinks } from './links.ts';
import { addPresentRows } from './present.ts';
import { alignVersionsOfMail } from './versions.ts';

/** Orders two records of one job. A provider's report changes the status and keeps the time. */
const progressOf = (job: string): RawBuilder<unknown> => sql`(
  coalesce(${sql.ref(`${job}.finished_at`)}, '-infinity'),
  array_position(
    array['queued', 'sending', 'skipped', 'sent', 'failed', 'delivered', 'bounced'],
    ${sql.ref(`${job}.status`)}
  )
)`;

/** Mail that has gone cannot be unsent, so it must not go again, or read as never sent. */
export async function carryMail(db: Db, now: Date): Promise<void> {
  await alignVersionsOfMail(db);
  await carryOutcomes(db);
  await carryLaterMail(db, now);
  await carryDoubts(db);
  await addPresentRows(db, 'daily_mail');
}

/** A refusal that has since been put down to its address must not count against the account. */
async function carryDoubts(db: Db): Promise<void> {
  const isCarried = sql`job_id in (
    select id from message_job as job join present_message_job as newer using (id)
    where ${progressOf('newer')} >= ${progressOf('job')}
  )`;
  await sql`delete from mail_doubt where ${isCarried}`.execute(db);
  await addPresentRows(db, 'mail_doubt', isCarried);
}

async function carryOutcomes(db: Db): Promise<void> {
  await sql`
    update message_job as job
    set (status, reason, attempts, unknown_outcomes, takeovers, claim_id, lease_until, address_hash,
        provider_message_id, finished_at) =
      (present.status, present.reason, present.attempts, present.unknown_outcomes, present.takeovers,
        present.claim_id, present.lease_until, present.address_hash,
        present.provider_message_id, present.finished_at)
    from present_message_job as present
    where present.id = job.id and not job.rehearsal
      and ${progressOf('present')} > ${progressOf('job')};

    update send_batch set stopped_at = present.stopped_at
    from present_send_batch as present
    where present.id = send_batch.id and send_batch.stopped_at is null;
  `.execute(db);
}

/**
 * Real mail written since, to guests whom the backup has. A wave goes on, as it is worded when it
 * leaves. Any other waiting mail may speak of details or answers that have gone back, and is stopped.
 */
async function carryLaterMail(db: Db, now: Date): Promise<void> {
  await addLaterLinks(db);
  await sql`
    update present_message_job set token = null where token not in (select token from link);
    update present_wave_run set wave_id = null where wave_id not in (select id from reminder_wave);
    update present_send_batch set admin_user_id = null
    where admin_user_id not in (select id from admin_user);
  `.execute(db);
  await addPresentRows(db, 'wave_run', sql`not rehearsal and event_id in (select id from event)`);

  await sql`
    delete from present_message_guest where guest_id not in (select id from place);
    update present_message_guest set wave_run_id = null where wave_run_id not in (select id from wave_run);
    -- The backup may lack the first of a mail's events.
    update present_message_job as job set event_id = place.event_id
    from present_message_guest join place on place.id = guest_id
    where job_id = job.id and job.event_id not in (select id from event);
    create temporary table later_job on commit drop as
    select id, batch_id from present_message_job as job
    where not rehearsal
      and not exists (select from message_job where id = job.id)
      and id in (select job_id from present_message_guest)
      and (finished_at is not null or batch_id is not null 
        or id in (select job_id from present_message_guest where wave_run_id is not null))
  `.execute(db);
  await addPresentRows(db, 'send_batch', sql`id in (select batch_id from later_job)`);
  await addPresentRows(
    db,
    'batch_event',
    sql`batch_id in (select batch_id from later_job) and event_id in (select id from event)`,
  );
  await addPresentRows(db, 'message_job', sql`id in (select id from later_job)`);
  await addPresentRows(db, 'message_guest', sql`job_id in (select id from later_job)`);
  await carryParts(db);

  const isLater = sql<boolean>`batch_id is not null and id in (select id from later_job)`;
  await sql`
    update send_batch set stopped_at = ${now}
    where stopped_at is null
      and id in (select batch_id from message_job where finished_at is null and ${isLater})
  `.execute(db);
  await skipWaitingJobs(db, isLater, 'batch_stopped', now);
}

/**
 * Guests can join a wave's mail while it waits, or drop out of it. One that the backup holds must tell
 * of the same guests as it came to, or they would get their reminder twice or never.
 */
async function carryParts(db: Db): Promise<void> {
  const isCarried = sql`(
    select id from message_job as job join present_message_job as newer using (id)
    where not job.rehearsal and job.batch_id is null and job.is_for_wedding <= newer.is_for_wedding
      and ${progressOf('newer')} >= ${progressOf('job')}
  )`;
  await sql`
    delete from message_guest as own
    where job_id in ${isCarried} and exists (
      select from present_message_guest as moved join message_job as later on later.id = moved.job_id
      where moved.guest_id = own.guest_id and moved.wave_run_id is not distinct from own.wave_run_id
        and later.id in (select id from later_job) and starts_with(later.idempotency_key, own.job_id::text)
    )
  `.execute(db);
  await addPresentRows(
    db,
    'message_guest',
    sql`job_id in ${isCarried} and wave_run_id is not null
    and not exists (
      select from message_guest where (guest_id, wave_run_id) = (present.guest_id, present.wave_run_id)
    )`,
  );
  // Its old link may not open an event that has joined it.
  await sql`
    update message_job as job set is_for_wedding = newer.is_for_wedding, token = newer.token
    from present_message_job as newer
    where newer.id = job.id and job.id in ${isCarried} and exists (
      select from message_guest where job_id = job.id and wave_run_id is not null
    ) and newer.is_for_wedding
  `.execute(db);
}

/**
 * Tells under which address later mail went. It runs before that mail is carried, and takes no
 * change from before the backup's own last mail, which a stale copy would get wrong.
 */
export async function carryAddresses(db: Db): Promise<void> {
  await sql`
    update public_address set is_settled = true
    where (url, since) in (select url, since from present_public_address where is_settled);

    insert into public_address (url, since, is_settled)
    select url, since, is_settled from present_public_address as present
    where not exists (select from public_address where since >= present.since)
      and not exists (select from message_job where finished_at >= present.since and not rehearsal)
    order by id;
  `.execute(db);
}

/** An address stays stopped if either side stopped it, unless the guest took that back. */
export async function carryOptOuts(db: Db): Promise<void> {
  await addPresentRows(db, 'lifted_suppression');
  await sql`delete from suppression where id in (select id from lifted_suppression)`.execute(db);
  await addPresentRows(
    db,
    'suppression',
    sql`wedding_id in (select id from wedding) and id not in (select id from lifted_suppression)`,
  );
  await addPresentRows(db, 'unsubscribe_token');
  // Or a repeated notification would bring back a complaint that was lifted.
  await addPresentRows(db, 'sns_message');
}
