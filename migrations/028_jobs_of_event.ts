import { type Kysely, sql } from 'kysely';

/**
 * A foreign key checks the same event again for each of a batch's jobs, which is a fifth of its
 * insert. `enqueue` locks the event once instead, and a trigger does the cascade.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table message_job drop constraint message_job_event_id_fkey;

    create function delete_jobs_of_event() returns trigger language plpgsql as $$
      begin
        delete from message_job where event_id = old.id;
        return old;
      end
    $$;
    create trigger event_takes_its_jobs before delete on event
      for each row execute function delete_jobs_of_event();
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop function delete_jobs_of_event cascade;
    alter table message_job add foreign key (event_id) references event on delete cascade;
  `.execute(db);
}
