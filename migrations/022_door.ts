import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- The door's phone chooses both kinds of id, so that a retry is known for one.
    create table check_in_tap (
      guest_id uuid not null references guest on delete cascade,
      id uuid not null,
      primary key (guest_id, id)
    );

    create table walk_in (
      event_id uuid not null references event on delete cascade,
      id uuid not null,
      -- An undone walk-in stays, at 0, so that a late retry cannot bring it back.
      arrived integer not null check (arrived >= 0),
      primary key (event_id, id)
    );
  `.execute(db);
}

/** Loses the walk-ins. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table walk_in, check_in_tap`.execute(db);
}
