import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table send_batch (
      -- Made by the browser, so that a repeated request is known as one.
      id uuid primary key,
      event_id uuid not null references event on delete cascade,
      admin_user_id uuid references admin_user on delete set null,
      request_hash bytea not null,
      rehearsal boolean not null,
      -- The counts as first recorded, which a repeated request gets again.
      queued integer not null default 0,
      no_address integer not null default 0,
      hard_bounce integer not null default 0,
      opted_out integer not null default 0,
      missing integer not null default 0,
      stopped_at timestamptz,
      created_at timestamptz not null
    );

    -- No foreign key, whose check is a sixth of a batch's insert: a batch is deleted only with its
    -- event, which takes the jobs too.
    alter table message_job add column batch_id uuid;
    create index message_job_by_batch on message_job (batch_id);
    -- The message log's order.
    create index message_job_by_time on message_job (created_at desc, id);
  `.execute(db);
}

/** Keeps the jobs, and forgets which batch each belonged to. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop index message_job_by_time;
    alter table message_job drop column batch_id;
    drop table send_batch;
  `.execute(db);
}
