import { type Kysely, sql } from 'kysely';

/** What a search reads, prepared whenever a guest is written and whoever writes them. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table guest
      add column search_text text not null default '',
      -- Only the names, with a space on each side of every word.
      add column search_names text not null default '';

    create function prepare_search() returns trigger language plpgsql as $$
      declare
        -- ZWJ and ZWNJ are invisible, and keyboards differ in whether they type them.
        joiners constant text = chr(8204) || chr(8205);
        names constant text = concat_ws(' ', new.name, new.known_as);
      begin
        new.search_text = lower(translate(
          concat_ws(' ', names, new.email, new.note, array_to_string(new.tags, ' ')), joiners, ''));
        new.search_names = lower(translate(' ' || names || ' ', '.,:()/&-' || joiners, '        '));
        return new;
      end
    $$;
    create trigger prepare_search before insert or update on guest
      for each row execute function prepare_search();
    update guest set search_text = default;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop function prepare_search cascade;
    alter table guest drop column search_text, drop column search_names;
  `.execute(db);
}
