import { type Kysely, sql } from 'kysely';
import * as searchColumns from './019_search.ts';

/** Each process searches its own copy of a list, and has to know which guests to read again. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await searchColumns.down(db);
  await sql`
    -- The last hour's writes to guests. Writers only add rows, so none waits for another.
    create table guest_write (
      transaction_id xid8 not null default pg_current_xact_id(),
      guest_ids uuid[] not null,
      written_at timestamptz not null default clock_timestamp()
    );

    create function note_guest_write() returns trigger language plpgsql as $$
      begin
        insert into guest_write (guest_ids) select array_agg(id) from written having count(*) > 0;
        delete from guest_write where ctid = any(array(
          select ctid from guest_write where written_at < now() - interval '1 hour'
          for update skip locked
        ));
        return null;
      end
    $$;
    create trigger note_guest_insert after insert on guest
      referencing new table as written execute function note_guest_write();
    create trigger note_guest_update after update on guest
      referencing new table as written execute function note_guest_write();
    create trigger note_guest_delete after delete on guest
      referencing old table as written execute function note_guest_write();
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop function note_guest_write cascade; drop table guest_write`.execute(db);
  await searchColumns.up(db);
}
