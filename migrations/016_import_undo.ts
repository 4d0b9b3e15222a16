import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- When the link was first printed or exported, after which anyone may hold it.
    alter table invitation add column link_shared_at timestamptz;
    -- One import may fill several events. Its guests say which.
    alter table guest_import drop column event_id;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table invitation drop column link_shared_at;
    alter table guest_import add column event_id uuid references event on delete cascade;
    update guest_import
    set event_id = (select event_id from guest where import_id = guest_import.id limit 1);
    delete from guest_import where event_id is null;
    alter table guest_import alter column event_id set not null;
  `.execute(db);
}
