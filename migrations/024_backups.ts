import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A row for each finished backup.
    create table backup (
      taken_at timestamptz not null default now(),
      is_automatic boolean not null default false
    );
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table backup`.execute(db);
}
