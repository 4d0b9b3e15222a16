import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- Mail that the service did not take, for a cause that may be the recipient's or the account's.
    create table mail_doubt (
      job_id uuid primary key references message_job on delete cascade,
      address_hash bytea not null,
      -- The service has taken no mail since.
      is_open boolean not null default true,
      -- It took other mail after turning this one away, so the address is the likely cause.
      is_explained boolean not null default false
    );
    alter table sender add column paused_since timestamptz;

    create index message_job_due_by_need on message_job (event_id, kind, run_at)
      where status = 'queued' and not rehearsal;

    alter table reminder_wave add column found_nobody_at timestamptz;

    -- Each address at which the site has been served. The last row is today's.
    create table public_address (
      id integer generated always as identity primary key,
      url text not null,
      since timestamptz not null,
      -- The owner has dealt with the links that went out under it.
      is_settled boolean not null default false
    );
    -- Until now, only the text of mail kept the address.
    insert into public_address (url, since)
    select url, coalesce(lag(max(created_at)) over (order by max(created_at)) + interval '1 ms', '-infinity')
    from message_job, substring(body_text from '(https?://[^[:space:]/]+)/i/[[:alnum:]]{20}') as url
    where url is not null and not rehearsal
    group by url
    order by max(created_at);
  `.execute(db);
}

/** Forgets the earlier addresses, and ends a pause that is not the owner's. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop table public_address, mail_doubt;
    alter table reminder_wave drop column found_nobody_at;
    drop index message_job_due_by_need;
    alter table sender drop column paused_since;
    update sender set paused_until = null, pause_reason = null where pause_reason <> 'restored';
  `.execute(db);
}
