import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Notifications already acted on. SNS may deliver each more than once.
    create table sns_message (id text primary key, received_at timestamptz not null);

    create index message_job_by_provider_id on message_job (provider_message_id)
      where provider_message_id is not null;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop index message_job_by_provider_id;
    drop table sns_message;
  `.execute(db);
}
