import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table event
      add column calendar_sequence integer not null default 0,
      -- What the notice above the card speaks of, and since when.
      add column time_changed_at timestamptz,
      add column place_changed_at timestamptz;

    -- A time and place that held from held_since until changed_at.
    create table event_change (
      id uuid primary key default gen_random_uuid(),
      event_id uuid not null references event on delete cascade,
      held_since timestamptz not null,
      changed_at timestamptz not null,
      old_details jsonb not null,
      -- Whether any guest had them, or was about to.
      was_announced boolean not null,
      -- False once the event has been changed back to them.
      is_outdated boolean not null default true,
      stopped_mail boolean not null
    );
    create index event_change_by_event on event_change (event_id, changed_at);

    -- A guest was reached by a person, not by mail.
    create table hand_mark (
      id uuid primary key default gen_random_uuid(),
      invitation_id uuid not null references invitation on delete cascade,
      admin_user_id uuid references admin_user on delete set null,
      purpose text not null check (purpose in ('invitation', 'chase', 'change')),
      channel text not null check (channel in ('whatsapp', 'sms', 'call', 'card', 'other')),
      marked_at timestamptz not null
    );
    create index hand_mark_by_invitation on hand_mark (invitation_id);

    -- Guests whose last word from the family, or a visit since, gave details that no longer hold.
    -- A mail gives those of when it was written, however much later it leaves.
    create view guest_not_yet_told as
      select invitation.guest_id, guest.event_id
      from invitation
      join guest on guest.id = invitation.guest_id
      join event on event.id = guest.event_id
      left join lateral (
        select created_at as written_at, finished_at as told_at
        from message_job
        where invitation_id = invitation.id and kind in ('invitation', 'change')
          and status in ('sent', 'delivered') and not rehearsal
        union all
        select marked_at, marked_at
        from hand_mark
        where invitation_id = invitation.id and purpose in ('invitation', 'change')
        order by told_at desc, written_at desc
        limit 1
      ) as last_word on true
      where invitation.status in ('pending', 'accepted') and event.called_off_at is null
        and exists (
          select from event_change,
            unnest(array[written_at, invitation.opened_at, invitation.answered_at]) as seen_at
          where event_change.event_id = guest.event_id and is_outdated
            and seen_at >= held_since and seen_at < changed_at
            and (written_at is null or seen_at >= written_at)
        );
  `.execute(db);
}

/** Loses the notices, and the record of who was told by hand. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_not_yet_told;
    drop table hand_mark, event_change;
    alter table event
      drop column calendar_sequence, drop column time_changed_at, drop column place_changed_at;
  `.execute(db);
}
