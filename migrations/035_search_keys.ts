import { type Kysely, sql } from 'kysely';
import * as firstKeys from './019_search.ts';
import * as writeLog from './029_search_in_memory.ts';

/** A search reads two folded keys, which PostgreSQL keeps right whoever writes the guest. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop function note_guest_write cascade;
    drop table guest_write;

    create function fold_for_search(parts text[]) returns text immutable parallel safe
      return translate(lower(normalize(regexp_replace(
        normalize(array_to_string(parts, ' '), nfkd),
        '[\\u0300-\\u036f\\u200c\\u200d''\\u0060‘’ʻʼ]', '', 'g'
      ), nfc)), 'øłđıς', 'oldiσ');

    alter table guest
      add column search_text text not null
        generated always as (fold_for_search(array[name, known_as, email, note] || tags)) stored,
      -- Only the names, with a space on each side of every word.
      add column search_names text not null generated always as (
        translate(fold_for_search(array['', name, known_as, '']), '.,:()/&-', '        ')
      ) stored;
  `.execute(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table guest drop column search_text, drop column search_names;
    drop function fold_for_search;
  `.execute(db);
  // The write log is made by a step that first drops the columns of the one before it.
  await firstKeys.up(db);
  await writeLog.up(db);
}
