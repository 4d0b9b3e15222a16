import { type Kysely, sql } from 'kysely';

/** A card's content never changes: a new upload is a new row, so its id can key any cache. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table card (
      id uuid primary key default gen_random_uuid(),
      event_id uuid not null references event on delete cascade,
      is_published boolean not null default false,
      uploaded_at timestamptz not null,
      width integer check (width > 0),
      height integer check (height > 0),
      markup text,
      unique (event_id, is_published),
      check (num_nonnulls(width, height) = case when markup is null then 2 else 0 end)
    );

    create table card_file (
      card_id uuid not null references card on delete cascade,
      name text not null,
      bytes bytea not null,
      primary key (card_id, name)
    );
  `.execute(db);
}

/** Loses every uploaded card. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`drop table card_file, card`.execute(db);
}
