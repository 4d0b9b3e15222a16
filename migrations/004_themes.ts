import { type Kysely, sql } from 'kysely';

/** `null` follows the ceremony. The names are left to the API, so a new theme needs no migration. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`alter table event add column theme text`.execute(db);
}

/** Loses every event's choice of theme. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`alter table event drop column theme`.execute(db);
}
