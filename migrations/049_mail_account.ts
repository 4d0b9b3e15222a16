import { type Kysely, sql } from 'kysely';

/** The mail account that the owner connects, her switch to live, and what was done in rehearsal. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table mail_account (
      singleton boolean primary key default true check (singleton),
      provider text not null,
      host text,
      port integer check (port between 1 and 65535),
      region text,
      endpoint text,
      configuration_set text,
      username text,
      -- Encrypted with a key that is not in the database.
      sealed_password bytea,
      mail_from text not null,
      rate_per_second integer not null check (rate_per_second > 0),
      daily_cap integer check (daily_cap > 0),
      test_outcome text,
      tested_at timestamptz,
      check (case when provider = 'ses' then region is not null and username is not null
        else host is not null and port is not null end),
      check ((username is null) = (sealed_password is null)),
      check ((test_outcome is null) = (tested_at is null))
    );

    alter table sender
      add mode text not null default 'rehearsal' check (mode in ('rehearsal', 'without_mail', 'live')),
      -- New with each change of the account or the mode.
      add revision uuid not null default gen_random_uuid();

    -- Its link was first opened in rehearsal, and nobody has vouched for its answer since.
    alter table invitation add is_rehearsed boolean not null default false
  `.execute(db);
}

/** Loses the mail account. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop table mail_account;
    alter table sender drop mode, drop revision;
    alter table invitation drop is_rehearsed
  `.execute(db);
}
