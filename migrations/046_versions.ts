import { type Kysely, type RawBuilder, sql } from 'kysely';

/** A version of an event's details is a value of its `calendar_sequence`. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_not_yet_told;
    ${numberChanges};

    -- Null where it was not recorded.
    alter table message_guest add version integer,
      -- Whether it replaces what the guest held before.
      add tells boolean not null default false;
    alter table hand_mark add version integer;
    -- Those that the guest's page showed at the first visit, and at each answer.
    alter table invitation add seen_versions integer[] not null default '{}';
    ${numberWhatGuestsHold};
    alter table send_batch drop holds_details;
    create index message_guest_by_version on message_guest (guest_id, tells, version);

    create view guest_version as
      select guest_id, version, tells, finished_at as told_at
      from message_guest as about, lateral (
        -- The limit keeps it to a look-up by key.
        select finished_at from message_job
        where id = job_id and status in ('sent', 'delivered') and not rehearsal limit 1
      ) as job
      where version is not null and (tells or kind <> 'thanks')
      union all
      select guest_id, version, purpose <> 'chase', marked_at
      from hand_mark join invitation on invitation.id = invitation_id where version is not null
      union all
      select guest_id, version, false, null from invitation, unnest(seen_versions) as version;

    -- A guest holds the version that last told them, and any later one that they have seen.
    create view guest_not_yet_told as
      select invitation.guest_id, place.event_id, wrong.thinks_it_off
      from invitation
      join place on place.id = invitation.guest_id
      left join lateral (
        select version from guest_version where guest_id = place.id and tells
        order by told_at desc, version desc limit 1
      ) as last_word on true
      join lateral (
        select bool_or(was_called_off) as thinks_it_off from event_change
        where event_id = place.event_id and is_outdated and (
          last_word.version between first_version and last_version or exists (
            select from guest_version
            where guest_id = place.id and not tells
              and version between greatest(first_version, last_word.version + 1) and last_version
          )
        )
        having count(*) > 0
      ) as wrong on true
      where invitation.status in ('pending', 'accepted') and place.deletion_id is null;
  `.execute(db);
}

// By position alone, so that a backup and the database that it is restored over agree.
const numberChanges = sql`
  alter table event_change drop held_since, add first_version integer, add last_version integer,
    add was_called_off boolean not null default false;

  insert into event_change (id, event_id, changed_at, old_details, was_announced, stopped_mail)
  select md5(event.id::text || extract(epoch from called_off_at))::uuid, event.id, called_off_at, coalesce(
    (
      select old_details from event_change
      where event_id = event.id and changed_at > called_off_at order by changed_at limit 1
    ),
    jsonb_build_object(
      'starts_at', ${iso('starts_at')}, 'ends_at', ${iso('ends_at')},
      'on_clocks', null, 'venue', venue, 'venue_bn', venue_bn, 'address', address, 'address_bn', address_bn
    )
  ), exists (
    select from guest join guest_delivery on guest_id = guest.id where event_id = event.id and is_invited
  ), true
  from event where called_off_at is not null;

  update event_change as change
  set first_version = version, last_version = version,
    was_called_off = coalesce(changed_at > called_off_at, false),
    is_outdated = coalesce(changed_at <= called_off_at, is_outdated)
  from event, (
    select id, row_number() over (partition by event_id order by changed_at, id) - 1 as version from event_change
  ) as numbered
  where numbered.id = change.id and event.id = event_id;
  alter table event_change alter first_version set not null, alter last_version set not null;

  update event set calendar_sequence = changes
  from (select event_id, count(*) as changes from event_change group by 1) as counted
  where event_id = event.id and calendar_sequence < changes`;

// Other mail that has gone never counted, and gets no version.
const numberWhatGuestsHold = sql`
  update message_guest as about
  set version = ${versionAt('job.created_at')},
    tells = about.kind = 'invitation' or coalesce(holds_details, false)
      or about.kind = 'change' and (finished_at is null or job.created_at >= called_off_at) is true
  from message_job as job left join send_batch on send_batch.id = batch_id,
    place join event on event.id = place.event_id
  where job.id = job_id and place.id = guest_id and (
    about.kind = 'invitation' or holds_details or finished_at is null
    or about.kind = 'change' and job.created_at >= called_off_at
  );

  update hand_mark set version = ${versionAt('marked_at')}
  from invitation join place on place.id = guest_id
  where invitation.id = invitation_id and purpose <> 'chase';

  update invitation set seen_versions = array(
    select distinct ${versionAt('seen_at')} from unnest(array[opened_at, answered_at]) as seen_at
    where seen_at is not null
  )
  from place where place.id = guest_id and coalesce(opened_at, answered_at) is not null`;

/** For a query on `place`. */
function versionAt(time: string): RawBuilder<number> {
  return sql`(
    select count(*)::int from event_change where event_id = place.event_id and changed_at <= ${sql.ref(time)}
  )`;
}

function iso(time: string): RawBuilder<string> {
  return sql`to_char(${sql.ref(time)} at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;
}

/** Loses who knows of a call-off. Who knows of a move is judged by the times of mail and marks. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_not_yet_told, guest_version;
    alter table send_batch add holds_details boolean not null default false;
    update send_batch set holds_details = true
    where id in (select batch_id from message_job join message_guest on job_id = id where tells);
    alter table message_guest drop version, drop tells;
    alter table hand_mark drop version;
    alter table invitation drop seen_versions;

    alter table event_change add held_since timestamptz;
    update event_change as change set held_since = coalesce((
      select max(changed_at) from event_change
      where event_id = change.event_id and last_version < change.first_version
    ), '-infinity');
    delete from event_change where was_called_off
      or (event_id, changed_at) in (select id, called_off_at from event);
    alter table event_change alter held_since set not null,
      drop first_version, drop last_version, drop was_called_off;

    create view guest_not_yet_told as
      select invitation.guest_id, place.event_id
      from invitation
      join place on place.id = invitation.guest_id
      join event on event.id = place.event_id
      left join lateral (
        select created_at as written_at, finished_at as told_at
        from guest_mail where guest_id = invitation.guest_id and status in ('sent', 'delivered') and not rehearsal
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
        );
  `.execute(db);
}
