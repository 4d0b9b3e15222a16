import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table backup
      -- It went to the owner's browser, and so has left the server.
      add column is_download boolean not null default false,
      -- Why an automatic backup was not made, in words for the owner.
      add column failure text check (failure <> '');
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    delete from backup where failure is not null;
    alter table backup drop column is_download, drop column failure;
  `.execute(db);
}
