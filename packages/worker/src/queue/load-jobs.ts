import { type Db, INVITED_AT, newToken, type Row } from '@dawat/db';
import type { Exclusion, RsvpStatus, Themed } from '@dawat/domain';
import { sql } from 'kysely';
import { PAGE_TOKEN_OF_JOB } from '../links.ts';
import { SERVED_AT } from '../public-address.ts';
import type { Claim } from './claim.ts';
import { mailNeeds } from './needs.ts';

type Stored = Pick<
  Row<'message_job'>,
  | 'id'
  | 'event_id'
  | 'kind'
  | 'audience'
  | 'wave_run_id'
  | 'rehearsal'
  | 'locale'
  | 'subject'
  | 'body_text'
  | 'link_version'
  | 'override_quiet_hours'
  | 'reason'
  | 'attempts'
  | 'unknown_outcomes'
  | 'takeovers'
  | 'created_at'
>;

type OfWedding = Pick<
  Row<'wedding'>,
  'bride_name' | 'groom_name' | 'host_email' | 'time_zone' | 'quiet_hours_start' | 'quiet_hours_end'
>;

/** A claimed job, with its guest and event as they are now. */
export interface Job extends Stored, Pick<Row<'event'>, 'starts_at' | 'rsvp_deadline'> {
  event: OfWedding & Themed & { slug: string; is_called_off: boolean };
  /** `null` for a test mail, and once the guest is deleted. */
  guest: {
    name: string;
    page_token: string;
    link_version: number;
    rsvp_status: RsvpStatus;
    exclusion: Exclusion | null;
  } | null;
  /** Read only for a follow-up. */
  invited_at: Date | null;
  useless_from: Date | null;
  served_at: string | null;
  is_batch_stopped: boolean | null;
  /** Written before a change of time or venue that stopped waiting mail. */
  is_outdated: boolean;
  /** These three are `null` together, when there is no address. */
  address: string | null;
  address_hash: Buffer | null;
  unsubscribe_token: string | null;
}

/**
 * The claim's jobs in its order, less any deleted since. Gives each address its unsubscribe token,
 * once for an event. Each part is a look-up by key, so the plan does not depend on statistics.
 */
export async function loadJobs(db: Db, { jobIds }: Claim, now: Date): Promise<Job[]> {
  const { rows } = await sql<Job>`
    with job as materialized (
      select id, event_id, kind, audience, rehearsal, locale, subject, body_text, job.link_version,
        override_quiet_hours, reason, attempts, unknown_outcomes, takeovers, wave_run_id, job.created_at,
        (select starts_at from event where id = event_id),
        (select rsvp_deadline from event where id = event_id),
        (
          select to_json(facts) from (
            select ceremony, theme, slug, called_off_at is not null as is_called_off,
              coalesce(event.time_zone, wedding.time_zone) as time_zone,
              bride_name, groom_name, host_email, quiet_hours_start, quiet_hours_end
            from event, wedding where event.id = event_id
          ) as facts
        ) as event,
        to_json(guest) as guest,
        (select ${INVITED_AT} from invitation where id = job.invitation_id and job.kind = 'nudge') as invited_at,
        (
          select useless_from from ${mailNeeds(now)} as need
          where need.event_id = job.event_id and need.kind = job.kind
        ),
        ${SERVED_AT} as served_at,
        (select stopped_at is not null from send_batch where id = batch_id) as is_batch_stopped,
        exists (
          select from event_change
          where event_id = job.event_id and changed_at > job.created_at and stopped_mail
            -- Not one made while a clock ran ahead.
            and changed_at < ${now}::timestamptz + interval '5 minutes'
        ) as is_outdated,
        case when kind = 'test' then (select email from admin_user where id = admin_user_id)
          else guest.email end as address
      from (select * from message_job where id = any(${jobIds}::uuid[])) as job
      left join lateral (
        select name, email, ${PAGE_TOKEN_OF_JOB} as page_token, link_version, status as rsvp_status,
          (select exclusion from guest_exclusion where guest_id = guest.id)
        from invitation join guest on guest.id = guest_id
        where invitation.id = invitation_id
        limit 1
      ) as guest on true
    ), hashed as materialized (
      select job.*, address_hash((select address_key from wedding), address) from job
    ), unsubscribe as (
      insert into unsubscribe_token (event_id, address_hash, locale, token)
      select distinct on (event_id, address_hash) event_id, address_hash, locale,
        (${jobIds.map(() => newToken())}::text[])[array_position(${jobIds}::uuid[], id)]
      from hashed where address is not null
      order by event_id, address_hash
      on conflict (event_id, address_hash) do update set locale = excluded.locale
      returning event_id, address_hash, token as unsubscribe_token
    )
    select * from hashed left join unsubscribe using (event_id, address_hash)
    order by array_position(${jobIds}::uuid[], id)
  `.execute(db);
  return rows;
}
