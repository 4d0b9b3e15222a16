import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- By number, the latest that a start was or can be made, in milliseconds on the database's clock.
    -- Holds only the starts that may yet put others back.
    alter table sender add column latest_starts jsonb not null default '{}';
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`alter table sender drop column latest_starts`.execute(db);
}
