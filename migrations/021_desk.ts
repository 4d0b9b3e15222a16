import { type Kysely, type RawBuilder, sql } from 'kysely';

const IS_MARKED = sql`exists (
  select from hand_mark where invitation_id = invitation.id and purpose = 'invitation'
)`;

const INVITATION_MAIL = sql`
  from message_job
  where invitation_id = invitation.id and kind = 'invitation' and not rehearsal
    and coalesce(link_version = invitation.link_version, true)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Keeps a guest who is on one person's desk off everyone else's.
    create table desk_hold (
      guest_id uuid primary key references guest on delete cascade,
      admin_user_id uuid not null references admin_user on delete cascade,
      held_until timestamptz not null
    );
    create index desk_hold_by_user on desk_hold (admin_user_id);

    -- Sends a guest to the back of one person's list.
    create table desk_skip (
      guest_id uuid not null references guest on delete cascade,
      admin_user_id uuid not null references admin_user on delete cascade,
      purpose text not null check (purpose in ('invitation', 'chase', 'change')),
      skipped_at timestamptz not null,
      primary key (guest_id, admin_user_id, purpose)
    );

    -- Shared by the marks of one message, which are undone together.
    alter table hand_mark add column handover_id uuid;
    create index hand_mark_by_handover on hand_mark (handover_id);
    create index hand_mark_by_user on hand_mark (admin_user_id, marked_at);

    create or replace view guest_delivery as
      select invitation.guest_id, ${delivery(IS_MARKED)},
        -- Invited on a person's word alone.
        ${IS_MARKED} and not exists (select ${INVITATION_MAIL} and status in ('sent', 'delivered'))
          as is_marked_sent
      from invitation;
  `.execute(db);
}

/** Keeps the marks, but their guests read as not yet invited. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop view guest_delivery;
    create view guest_delivery as select invitation.guest_id, ${delivery(sql`false`)} from invitation;
    drop index hand_mark_by_user;
    alter table hand_mark drop column handover_id;
    drop table desk_skip, desk_hold;
  `.execute(db);
}

function delivery(isMarked: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`(
    select case
      when bool_or(status in ('sent', 'delivered')) or ${isMarked} then 'invited'
      when bool_or(status in ('queued', 'sending')) then 'waiting'
      when bool_or(status in ('failed', 'bounced')) then 'failed'
      when (select source from guest where guest.id = invitation.guest_id) = 'self' then 'not_needed'
      else 'not_invited'
    end
    ${INVITATION_MAIL}
  ) as delivery`;
}
