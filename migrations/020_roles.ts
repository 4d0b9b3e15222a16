import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table admin_user
      add column name text check (is_filled(name)),
      -- The row stays, so that logs and marks can still say who.
      add column ended_at timestamptz,
      alter column email drop not null,
      alter column password_hash drop not null,
      drop constraint admin_user_role_check,
      add constraint admin_user_role_check check (role in ('owner', 'co_host', 'inviter', 'door')),
      add constraint admin_user_is_known check (name is not null or email is not null),
      add constraint admin_user_signs_in check ((email is null) = (password_hash is null));

    alter table access_link
      add column admin_user_id uuid unique references admin_user on delete cascade,
      drop constraint access_link_purpose_check,
      add constraint access_link_purpose_check check (purpose in ('setup', 'join')),
      add constraint access_link_is_for_someone check ((purpose = 'join') = (admin_user_id is not null));

    alter table guest add column inviter_id uuid references admin_user on delete set null;
    create index guest_by_inviter on guest (inviter_id, event_id) where inviter_id is not null;

    alter table invitation add column arrived integer not null default 0 check (arrived >= 0);
  `.execute(db);
}

/** Loses everyone who has no password or whose access has ended, the assignments, and arrivals. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation drop column arrived;
    alter table guest drop column inviter_id;

    delete from access_link where purpose = 'join';
    alter table access_link
      drop column admin_user_id,
      drop constraint access_link_purpose_check,
      add constraint access_link_purpose_check check (purpose in ('setup'));

    delete from admin_user
    where role in ('inviter', 'door') or email is null or ended_at is not null;
    alter table admin_user
      drop column name,
      drop column ended_at,
      alter column email set not null,
      alter column password_hash set not null,
      drop constraint admin_user_signs_in,
      drop constraint admin_user_role_check,
      add constraint admin_user_role_check check (role in ('owner', 'co_host'));
  `.execute(db);
}
