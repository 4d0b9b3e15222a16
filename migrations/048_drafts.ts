import { type Kysely, sql } from 'kysely';

/** The wording that each batch was sent with, and what each teammate has written but not sent. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table send_batch add wording jsonb, add is_single boolean not null default false;

    -- With none of the three references, it is for a batch to households.
    create table draft (
      admin_user_id uuid not null references admin_user on delete cascade,
      kind text not null check (kind in ('invitation', 'nudge', 'reminder', 'change', 'thanks')),
      event_id uuid references event on delete cascade,
      household_id uuid references household on delete cascade,
      batch_id uuid references send_batch on delete cascade,
      wording jsonb not null,
      revision uuid not null,
      -- The open composer that saved it last.
      writer uuid not null
    );
    create unique index draft_of_scope on draft (
      admin_user_id, kind, coalesce(event_id::text, ''), coalesce(household_id::text, ''), coalesce(batch_id::text, '')
    )
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table draft; alter table send_batch drop wording, drop is_single`.execute(db);
}
