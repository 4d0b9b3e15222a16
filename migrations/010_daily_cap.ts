import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- The mails that count against the daily cap. No foreign key: deleting a guest unsends nothing.
    create table daily_mail (
      claim_id uuid not null,
      job_id uuid not null,
      counts_until timestamptz not null,
      primary key (claim_id, job_id)
    );
    create index daily_mail_by_time on daily_mail (counts_until);

    -- The provider's own quota, as a sender last heard it.
    alter table sender add column provider_daily_cap integer;
  `.execute(db);
}

/** Forgets how much of the day's cap is used. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop table daily_mail;
    alter table sender drop column provider_daily_cap;
  `.execute(db);
}
