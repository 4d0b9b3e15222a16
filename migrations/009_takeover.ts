import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- How many of the unknown outcomes were a lapsed lease, where the mail may never have started.
    alter table message_job add column takeovers integer not null default 0;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`alter table message_job drop column takeovers`.execute(db);
}
