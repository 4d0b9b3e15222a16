import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- What remains of a guest who was merged into another.
    create table merged_guest (
      id uuid primary key,
      guest_id uuid not null references guest on delete cascade,
      -- Leads to the kept guest while their link has this version, so replacing it ends both.
      token text unique,
      link_version integer not null,
      -- Their details as imports knew them, by which their row in a file is still recognised.
      imported_as jsonb
    );
    create index merged_guest_by_guest on merged_guest (guest_id);

    -- An admin said that these two are not the same.
    create table distinct_pair (
      first_id uuid not null references guest on delete cascade,
      second_id uuid not null references guest on delete cascade,
      primary key (first_id, second_id),
      check (first_id < second_id)
    );
    create index distinct_pair_by_second on distinct_pair (second_id);
  `.execute(db);
}

/** Merged guests stay merged, but their second links end. Forgets who is not the same. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table distinct_pair, merged_guest`.execute(db);
}
