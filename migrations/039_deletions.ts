import { type Kysely, type RawBuilder, sql } from 'kysely';

const TABLES = ['household', 'place', 'event'] as const;

/**
 * A deleted row stays, marked with its deletion, until that is undone or erased. A deleted household
 * or event has only deleted places, so the view `guest` need look at the place alone.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table deletion (
      id uuid primary key default gen_random_uuid(),
      kind text not null check (kind in ('households', 'guests', 'event')),
      admin_user_id uuid references admin_user on delete set null,
      deleted_at timestamptz not null,
      -- On the database's clock, to compare with a household's.
      created_at timestamptz not null default now()
    );
    ${sql.raw(
      TABLES.map(
        (table) => `
          alter table ${table} add deletion_id uuid references deletion;
          create index ${table}_by_deletion on ${table} (deletion_id) where deletion_id is not null;`,
      ).join(''),
    )}

    drop index guest_once_per_event;
    create unique index guest_once_per_event on place (household_id, event_id) where deletion_id is null;
    create index place_by_household on place (household_id);
    ${guestView(sql`where place.deletion_id is null`)};

    -- Whom a host has told apart are now two households.
    ${pairsOf(
      'household',
      sql`select first.household_id as one, second.household_id as other from distinct_pair
      join place as first on first.id = first_id join place as second on second.id = second_id`,
    )}
  `.execute(db);
}

/** What is deleted is erased, with the text of its mail. */
export async function down(db: Kysely<unknown>): Promise<void> {
  const theirMail = sql`
    select message_job.id from message_job
    join invitation on invitation.id = invitation_id join place on place.id = guest_id
    where deletion_id is not null`;
  await sql`
    delete from outbox_mail where job_id in (${theirMail});
    update message_job set subject = null, body_text = null where id in (${theirMail});
    ${guestView(sql``)};
    ${sql.raw(
      TABLES.map(
        (table) => `
          delete from ${table} where deletion_id is not null;
          alter table ${table} drop deletion_id;`,
      ).join(''),
    )}
    drop table deletion;
    ${pairsOf(
      'place',
      sql`select first.id as one, second.id as other from distinct_pair
      join place as first on first.household_id = first_id
      join place as second on second.household_id = second_id and second.event_id = first.event_id`,
    )};
    drop index place_by_household;
    create unique index guest_once_per_event on place (household_id, event_id);
  `.execute(db);
}

function guestView(filter: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    create or replace view guest as
      select place.id, event_id, household_id, name, email, phone, postal_address, preferred_locale,
        known_as, tags, note, inviter_id, side, search_text, search_names,
        invitation_type, max_party_size, least(children, max_party_size) as children, place.source,
        import_id, place.created_at
      from place join household on household.id = household_id ${filter}`;
}

/** Makes `distinct_pair` hold these pairs of the table's ids. */
function pairsOf(table: 'household' | 'place', pairs: RawBuilder<unknown>): RawBuilder<unknown> {
  return sql`
    create temporary table pair as ${pairs};
    delete from distinct_pair;
    alter table distinct_pair
      drop constraint distinct_pair_first_id_fkey, drop constraint distinct_pair_second_id_fkey,
      add foreign key (first_id) references ${sql.table(table)} on delete cascade,
      add foreign key (second_id) references ${sql.table(table)} on delete cascade;
    insert into distinct_pair select distinct least(one, other), greatest(one, other) from pair;
    drop table pair`;
}
