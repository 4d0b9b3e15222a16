import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table outbox_mail
      add column calendar_filename text,
      add column calendar_content text,
      add check ((calendar_filename is null) = (calendar_content is null));
  `.execute(db);
}

/** Loses the calendar files of rehearsed mail. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table outbox_mail drop column calendar_filename, drop column calendar_content;
  `.execute(db);
}
