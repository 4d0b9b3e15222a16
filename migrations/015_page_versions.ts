import { type Kysely, sql } from 'kysely';

/** A new random version with every change to what a guest's page shows, whoever makes it. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table wedding add column page_version uuid not null default gen_random_uuid();
    alter table event add column page_version uuid not null default gen_random_uuid();

    create function renew_page_version() returns trigger language plpgsql as $$
      begin new.page_version = gen_random_uuid(); return new; end
    $$;
    create trigger renew_page_version before update on wedding
      for each row execute function renew_page_version();
    create trigger renew_page_version before update on event
      for each row execute function renew_page_version();

    create function touch_event() returns trigger language plpgsql as $$
      begin
        if tg_table_name = 'question_choice' then
          update event set page_version = default
          where id = (select event_id from question where id = coalesce(new.question_id, old.question_id));
        else
          update event set page_version = default where id = coalesce(new.event_id, old.event_id);
        end if;
        return null;
      end
    $$;
    create trigger touch_event after insert or update or delete on card
      for each row execute function touch_event();
    create trigger touch_event after insert or update or delete on question
      for each row execute function touch_event();
    create trigger touch_event after insert or update or delete on question_choice
      for each row execute function touch_event();
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop function renew_page_version, touch_event cascade;
    alter table wedding drop column page_version;
    alter table event drop column page_version;
  `.execute(db);
}
