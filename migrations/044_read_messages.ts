import { type Kysely, sql } from 'kysely';

/** When each guest's message was written, and which of them each teammate has read. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation add message_at timestamptz;
    update invitation set message_at = answered_at where message is not null;

    create table read_message (
      household_id uuid not null references household on delete cascade,
      admin_user_id uuid not null references admin_user on delete cascade,
      -- Of the words that were read, so that other words are unread.
      digest text not null,
      primary key (household_id, admin_user_id, digest)
    )
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table read_message; alter table invitation drop message_at`.execute(db);
}
