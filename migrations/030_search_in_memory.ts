import { type Kysely, sql } from 'kysely';
import * as searchColumns from './019_search.ts';

/** Each process searches its own copy of a list, and has to know when that copy is out of date. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await searchColumns.down(db);
  await sql`
    -- Its rows together are the version of every guest list. Writers who shared one row would have
    -- to wait for each other, so each adds a row, and clears those that nobody else is clearing.
    create table guest_version (id uuid primary key default gen_random_uuid());
    insert into guest_version default values;

    create function renew_guest_version() returns trigger language plpgsql as $$
      begin
        delete from guest_version where id in (select id from guest_version for update skip locked);
        insert into guest_version default values;
        return null;
      end
    $$;
    create trigger renew_guest_version after insert or update or delete or truncate on guest
      execute function renew_guest_version();
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop function renew_guest_version cascade; drop table guest_version`.execute(db);
  await searchColumns.up(db);
}
