import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- People who eat but are on no list, such as the groom's party or drivers.
    create table lump_sum (
      event_id uuid not null references event on delete cascade,
      position integer not null,
      name text not null check (is_filled(name)),
      heads integer not null check (heads > 0),
      primary key (event_id, position)
    );
  `.execute(db);
}

/** Loses the lump sums. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table lump_sum`.execute(db);
}
