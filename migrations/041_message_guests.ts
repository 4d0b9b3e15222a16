import { type Kysely, type RawBuilder, sql } from 'kysely';

/** One mail can be about several of a household's guests, and one batch about several events. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_delivery, guest_not_yet_told;

    create table message_guest (
      job_id uuid not null references message_job on delete cascade,
      guest_id uuid not null references place on delete cascade,
      -- What the mail says of this guest's event.
      kind text not null
        check (kind in ('invitation', 'confirmation', 'reminder', 'nudge', 'change', 'thanks')),
      wave_run_id uuid references wave_run on delete set null,
      primary key (job_id, guest_id)
    );
    insert into message_guest
      select job.id, guest_id, kind, wave_run_id
      from message_job as job join invitation on invitation.id = invitation_id
      where kind <> 'test';
    create index message_guest_by_guest on message_guest (guest_id, kind);
    create index message_guest_by_wave_run on message_guest (wave_run_id) where wave_run_id is not null;

    -- From here on, a guest's mail has no token only if its link has ended.
    update message_job as job set token = case when coalesce(job.link_version = invitation.link_version, true)
      then coalesce(token, (select token from link where made_for = array[guest_id] and ended_by is null)) end
    from invitation where invitation.id = invitation_id;
    alter table message_job drop invitation_id, drop link_version, drop wave_run_id,
      -- Its quiet hours are on the wedding's clocks, and its unsubscribe link covers every event.
      add is_for_wedding boolean not null default false;

    -- A batch to households is no event's own, and lists its events here.
    alter table send_batch alter event_id drop not null, add unlisted integer not null default 0;
    create table batch_event (
      batch_id uuid not null references send_batch on delete cascade,
      event_id uuid not null references event on delete cascade,
      primary key (batch_id, event_id)
    );

    create view guest_mail as
      select guest_id, job_id, about.kind, status, rehearsal, token is not null as has_live_link,
        unknown_outcomes, batch_id, wave_run_id, created_at, finished_at
      from message_guest as about join message_job on message_job.id = job_id;
    ${standings(sql`guest_mail where guest_id = invitation.guest_id`, sql`has_live_link`)}
  `.execute(db);
}

/** A mail about several guests stays on record for each, and is stopped if it has not gone. */
export async function down(db: Kysely<unknown>): Promise<void> {
  const copied = sql`channel, rehearsal, priority, locale, status, reason, run_at, created_at, finished_at, token`;
  await sql`
    drop view guest_delivery, guest_not_yet_told, guest_mail;
    alter table message_job add invitation_id uuid references invitation on delete set null,
      add link_version integer, add wave_run_id uuid references wave_run on delete cascade;
    create index message_job_by_wave_run on message_job (wave_run_id) where wave_run_id is not null;
    create index message_job_by_invitation on message_job (invitation_id, kind);

    update message_job set status = 'skipped', reason = 'batch_stopped', finished_at = now(),
      claim_id = null, lease_until = null
    where is_for_wedding and status in ('queued', 'sending');
    insert into message_job (event_id, invitation_id, idempotency_key, kind, wave_run_id, ${copied})
      select place.event_id, invitation.id, job_id || ':' || guest_id, about.kind, wave_run_id, job.*
      from message_guest as about join invitation using (guest_id) join place on place.id = guest_id,
        lateral (select ${copied} from message_job where id = job_id and event_id <> place.event_id) as job;
    update message_job as job set invitation_id = invitation.id, wave_run_id = message_guest.wave_run_id
      from message_guest join invitation using (guest_id) join place on place.id = guest_id
      where job_id = job.id and place.event_id = job.event_id;
    update message_job set audience = case kind when 'nudge' then 'unanswered' else 'accepted' end
      where wave_run_id is not null;
    update message_job as job
      set link_version = case when token is null then 0 else invitation.link_version end
      from invitation where invitation.id = invitation_id and wave_run_id is null;

    update send_batch set event_id = (select event_id from batch_event where batch_id = id limit 1)
    where event_id is null;
    delete from send_batch where event_id is null;
    alter table send_batch alter event_id set not null, drop unlisted;
    alter table message_job drop is_for_wedding;
    drop table message_guest, batch_event;
    ${standings(
      sql`message_job where invitation_id = invitation.id`,
      sql`coalesce(link_version = invitation.link_version, true)`,
    )}
  `.execute(db);
}

/** The views that read a guest's mail. They mean what they did before. */
function standings(
  theirMail: RawBuilder<unknown>,
  isLive: RawBuilder<unknown>,
): RawBuilder<unknown> {
  const invitations = sql`from ${theirMail} and kind = 'invitation' and not rehearsal and ${isLive}`;
  const isMarked = sql`exists (
    select from hand_mark where invitation_id = invitation.id and purpose = 'invitation'
  )`;
  const isSelf = sql`(select source from place where id = invitation.guest_id) = 'self'`;
  const hasAnswered = sql`invitation.status <> 'pending'
    and (invitation.link_version = 1 or invitation.opened_at is not null)`;
  const delivery = sql`(
    select case
      when bool_or(status in ('sent', 'delivered')) or ${isMarked} or ${hasAnswered} and not ${isSelf}
        then 'invited'
      when bool_or(status in ('queued', 'sending')) then 'waiting'
      when bool_or(status in ('failed', 'bounced')) then 'failed'
      when ${isSelf} then 'not_needed'
      else 'not_invited'
    end
    ${invitations}
  )`;
  return sql`
    create view guest_delivery as
      select invitation.guest_id, ${delivery} as delivery,
        ${isMarked} and not exists (select ${invitations} and status in ('sent', 'delivered')) as is_marked_sent,
        ${hasAnswered} or ${delivery} in ('invited', 'not_needed') as is_invited
      from invitation;

    create view guest_not_yet_told as
      select invitation.guest_id, place.event_id
      from invitation
      join place on place.id = invitation.guest_id
      join event on event.id = place.event_id
      left join lateral (
        select created_at as written_at, finished_at as told_at
        from ${theirMail} and status in ('sent', 'delivered') and not rehearsal
          and (kind = 'invitation' or batch_id in (select id from send_batch where holds_details))
        union all
        select marked_at, marked_at from hand_mark
        where invitation_id = invitation.id and purpose in ('invitation', 'change')
        order by told_at desc, written_at desc
        limit 1
      ) as last_word on true
      where invitation.status in ('pending', 'accepted') and event.called_off_at is null
        and exists (
          select from event_change,
            unnest(array[written_at, invitation.opened_at, invitation.answered_at]) as seen_at
          where event_change.event_id = place.event_id and is_outdated
            and seen_at >= held_since and seen_at < changed_at
            and (written_at is null or seen_at >= written_at)
        )`;
}
