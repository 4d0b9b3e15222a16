import { type Db, INVITED_AT, newToken, type Row } from '@dawat/db';
import type { Couple, Exclusion, JobKind, RsvpStatus } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { PRESENT_VERSION } from '../about.ts';
import type { MailEvent } from '../finish-mail.ts';
import { SERVED_AT } from '../public-address.ts';
import type { Claim } from './claim.ts';
import { mailNeeds } from './needs.ts';

type Stored = Pick<
  Row<'message_job'>,
  | 'id'
  | 'event_id'
  | 'kind'
  | 'audience'
  | 'batch_id'
  | 'rehearsal'
  | 'locale'
  | 'subject'
  | 'body_text'
  | 'token'
  | 'override_quiet_hours'
  | 'is_for_wedding'
  | 'reason'
  | 'attempts'
  | 'unknown_outcomes'
  | 'takeovers'
  | 'created_at'
>;

type OfWedding = Couple &
  Pick<Row<'wedding'>, 'host_email' | 'time_zone' | 'quiet_hours_start' | 'quiet_hours_end'>;

/** One of the guests that a job is about, as they and their event are now. */
export interface JobGuest
  extends MailEvent,
    Pick<Row<'guest'>, 'id' | 'event_id' | 'household_id' | 'name' | 'email'>,
    Pick<Row<'event'>, 'starts_at' | 'rsvp_deadline'> {
  job_id: string;
  kind: JobKind;
  is_deleted: boolean;
  wave_run_id: string | null;
  rsvp_status: RsvpStatus;
  exclusion: Exclusion | null;
  /** Read only for a follow-up. */
  invited_at: Date | null;
  useless_from: Date | null;
  /** The job was written before a change that stopped waiting mail. */
  is_outdated: boolean;
}

/** A claimed job, with its guests and its first event as they are now. */
export interface Job extends Stored {
  event: OfWedding & MailEvent;
  /** In the order of their events. None for a test mail, and once they are erased. */
  guests: JobGuest[];
  served_at: string | null;
  is_batch_stopped: boolean | null;
  /** These three are `null` together, when there is no address. */
  address: string | null;
  address_hash: Buffer | null;
  unsubscribe_token: string | null;
}

/**
 * The claim's jobs in its order, less any deleted since. Gives each address its unsubscribe token,
 * once for an event, or for the events of a mail for the wedding. Each part is a look-up by key, so the plan does not depend on statistics.
 */
export async function loadJobs(db: Db, { jobIds }: Claim, now: Date): Promise<Job[]> {
  const { rows: guests } = await guestsOf(jobIds, now).execute(db);
  const guestsOfJobs = jobIds.map((id) => guests.filter(({ job_id }) => job_id === id));
  const addresses = guestsOfJobs.map(([first]) => first?.email);
  const eventIds = guestsOfJobs.map((theirs) => theirs.map(({ event_id }) => event_id).sort());
  const { rows } = await sql<Omit<Job, 'guests'>>`
    with job as materialized (
      select id, event_id, kind, audience, batch_id, rehearsal, locale, subject, body_text, token,
        override_quiet_hours, is_for_wedding, reason, attempts, unknown_outcomes, takeovers,
        created_at,
        (
          select to_json(facts) from (
            select ceremony, theme, slug, called_off_at is not null as is_called_off,
              coalesce(case when not is_for_wedding then event.time_zone end, wedding.time_zone) as time_zone,
              bride_name, bride_name_bn, groom_name, groom_name_bn,
              host_email, quiet_hours_start, quiet_hours_end
            from event, wedding where event.id = event_id
          ) as facts
        ) as event,
        ${SERVED_AT} as served_at,
        (select stopped_at is not null from send_batch where id = batch_id) as is_batch_stopped,
        case when kind = 'test' then (select email from admin_user where id = admin_user_id)
          else (${addresses}::text[])[array_position(${jobIds}::uuid[], id)] end as address
      from message_job where id = any(${jobIds}::uuid[])
    ), hashed as materialized (
      select job.*, address_hash((select address_key from wedding), address),
        case when not is_for_wedding then event_id end as covered_id,
        array(
          select jsonb_array_elements_text(
            ${JSON.stringify(eventIds)}::jsonb -> (array_position(${jobIds}::uuid[], id) - 1)
          )::uuid where is_for_wedding
        ) as named_event_ids
      from job
    ), unsubscribe as (
      insert into unsubscribe_token (event_id, named_event_ids, address_hash, locale, token)
      select distinct on (1, 2, 3) covered_id, named_event_ids, address_hash, locale,
        (${jobIds.map(() => newToken())}::text[])[array_position(${jobIds}::uuid[], id)]
      from hashed where address is not null
      order by 1, 2, 3
      on conflict on constraint unsubscribe_token_once do update set locale = excluded.locale
      returning *
    )
    select hashed.*, unsubscribe.token as unsubscribe_token
    from hashed left join unsubscribe on unsubscribe.event_id is not distinct from covered_id
      and (unsubscribe.named_event_ids, unsubscribe.address_hash) = (hashed.named_event_ids, hashed.address_hash)
    order by array_position(${jobIds}::uuid[], id)
  `.execute(db);
  return rows.map((job) => ({ ...job, guests: guestsOfJobs[jobIds.indexOf(job.id)] ?? [] }));
}

function guestsOf(jobIds: string[], now: Date): RawBuilder<JobGuest> {
  return sql`
    -- Mail with no stored text is worded as it leaves, so it carries the version of that moment.
    with worded_now as (
      update message_guest set version = ${PRESENT_VERSION}
      where job_id = any(${jobIds}::uuid[]) and version <> ${PRESENT_VERSION}
        and (select body_text is null from message_job where id = job_id)
    )
    select job_id, about.kind, guest.id, household_id, name, email, rsvp_status, invited_at,
      starts_at, rsvp_deadline, ceremony, theme, slug, is_called_off, is_deleted,
      guest.event_id, wave_run_id,
      (select exclusion from guest_exclusion where guest_id = guest.id),
      (
        select useless_from from ${mailNeeds(now)} as need
        where need.event_id = guest.event_id and need.kind = about.kind
      ),
      exists (
        select from event_change, message_job as job
        where job.id = job_id and event_change.event_id = guest.event_id
          and last_version >= about.version and (stopped_mail or is_for_wedding)
      ) as is_outdated
    from message_guest as about,
      -- The limits keep each to a look-up by key.
      lateral (
        select id, event_id, household_id, deletion_id is not null as is_deleted
        from place where id = guest_id limit 1
      ) as guest,
      lateral (select name, email from household where id = household_id limit 1) as household,
      lateral (
        select status as rsvp_status, case when about.kind = 'nudge' then ${INVITED_AT} end as invited_at
        from invitation where guest_id = guest.id limit 1
      ) as answer,
      lateral (
        select starts_at, rsvp_deadline, ceremony, theme, slug, called_off_at is not null as is_called_off
        from event where id = guest.event_id limit 1
      ) as event
    where job_id = any(${jobIds}::uuid[])
    order by starts_at, guest.event_id
  `;
}
