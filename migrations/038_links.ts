import { type Kysely, sql } from 'kysely';

const NEW_TOKEN = sql`left(translate(
  encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'base64'), '+/=', ''
), 22)`;

const IS_TOKEN = sql`token ~ '^[A-Za-z0-9]+$' and length(token) >= 22`;

/** A link opens the events that it was made for. Each old token is fixed to those that it led to. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table link (
      token text primary key check (${IS_TOKEN}),
      household_id uuid not null references household on delete cascade,
      -- The guests it was made for, sorted, by which it is found again. NULL if it is not given out again.
      made_for uuid[],
      ended_by text check (ended_by in ('replacement', 'merge'))
    );
    create unique index link_by_guests on link (made_for) where ended_by is null;
    create index link_by_household on link (household_id);

    create table link_guest (
      token text not null references link on delete cascade,
      -- 0 for the link's first event.
      position integer not null check (position >= 0),
      guest_id uuid not null references place on delete cascade,
      primary key (token, position)
    );
    create index link_guest_by_guest on link_guest (guest_id);

    ${fixOldTokens}

    -- The link that a message carried.
    alter table message_job add token text references link on delete set null;
    alter table hand_mark add token text references link on delete set null;
    update message_job as job set token = coalesce((
      select min(token) from merged_guest
      where guest_id = invitation.guest_id and strpos(body_text, token) > 0
    ), invitation.token)
    from invitation
    where invitation.id = invitation_id and coalesce(job.link_version = invitation.link_version, true)
      and (kind = 'invitation' or job.status in ('queued', 'sending'));
    update hand_mark set token = invitation.token
    from invitation where invitation.id = invitation_id and purpose = 'invitation' and channel <> 'call';
    create index message_job_by_link on message_job (token) where token is not null;
    create index hand_mark_by_link on hand_mark (token) where token is not null;

    alter table invitation drop token;
    alter table merged_guest drop token, drop link_version;
  `.execute(db);
}

const fixOldTokens = sql`
  -- A page led to the events that were mailed or marked, and that all of its own co-hosts had too.
  create temporary table led_to as
    select place.id as from_id, other.id as guest_id,
      row_number() over (partition by place.id order by starts_at, event.id) as position
    from place
    join place as other on other.household_id = place.household_id and other.id <> place.id
    join event on event.id = other.event_id
    join invitation on invitation.guest_id = other.id
    where called_off_at is null
      and (
        exists (select from hand_mark where invitation_id = invitation.id and purpose = 'invitation')
        or exists (
          select from message_job
          where invitation_id = invitation.id and kind = 'invitation' and not rehearsal
            and coalesce(link_version = invitation.link_version, true) and status in ('sent', 'delivered')
        )
      )
      and not exists (
        select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
        where event_id = place.event_id and role = 'co_host' and ended_at is null
        except select admin_user_id from role_grant where event_id = other.event_id
      );

  create temporary table old_token as
    select token, guest_id, null as ended_by,
      case when guest_id not in (select from_id from led_to) then array[guest_id] end as made_for
    from invitation
    union all
    select merged.token, guest_id,
      case when merged.link_version is null then 'merge'
        when merged.link_version <> invitation.link_version then 'replacement' end,
      case when guest_id not in (select from_id from led_to) then array[merged.id] end
    from merged_guest as merged join invitation using (guest_id)
    where merged.token is not null;

  insert into link (token, household_id, made_for, ended_by)
    select token, household_id, made_for, ended_by from old_token join place on place.id = guest_id;
  insert into link_guest (token, position, guest_id)
    select token, 0, guest_id from old_token where ended_by is null
    union all
    select token, position, led_to.guest_id
    from old_token join led_to on from_id = old_token.guest_id where ended_by is null;

  with own as (
    insert into link (token, household_id, made_for)
    select ${NEW_TOKEN}, household_id, array[id] from place where id in (select from_id from led_to)
    returning token, made_for
  )
  insert into link_guest (token, position, guest_id) select token, 0, made_for[1] from own;
  drop table led_to, old_token;`;

/** Every link goes on opening its first event, and those that a merge ended stay ended. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation add token text unique check (${IS_TOKEN});
    update invitation set token = link.token
    from link where made_for = array[guest_id] and ended_by is null;
    alter table invitation alter token set not null;

    alter table merged_guest add token text unique, add link_version integer default 0;
    alter table merged_guest alter link_version drop default;
    insert into merged_guest (id, guest_id, token, link_version)
      select gen_random_uuid(), guest_id, link.token, link_version
      from link join link_guest using (token) join invitation using (guest_id)
      where ended_by is null and position = 0 and link.token <> invitation.token
      union all
      (
        select distinct on (token) gen_random_uuid(), place.id, token, null::integer
        from link join place using (household_id) where ended_by = 'merge'
      );

    alter table message_job drop token;
    alter table hand_mark drop token;
    drop table link_guest, link;
  `.execute(db);
}
