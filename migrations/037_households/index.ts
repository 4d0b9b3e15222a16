import { type Kysely, type RawBuilder, sql } from 'kysely';
import { gatherHouseholds } from './gather.ts';

const DETAILS = sql`name, email, phone, postal_address, preferred_locale, known_as, tags, note, inviter_id`;

const DETAIL_COLUMNS = [
  `name text not null check (is_filled(name))`,
  `email text check (is_filled(email) and email = lower(email))`,
  `phone varchar(20) check (phone ~ '^[+][0-9]{6,18}$')`,
  `postal_address text check (is_filled(postal_address))`,
  `preferred_locale text not null default 'en' check (preferred_locale in ('en', 'bn'))`,
  `known_as text check (is_filled(known_as))`,
  `tags text[] not null default '{}'`,
  `note text check (is_filled(note))`,
  `inviter_id uuid references admin_user on delete set null`,
  `search_text text not null
    generated always as (fold_for_search(array[name, known_as, email, note] || tags)) stored`,
  `search_names text not null generated always as (
    translate(fold_for_search(array['', name, known_as, '']), '.,:()/&-', '        ')
  ) stored`,
];

/**
 * A household's details are stored once. `place` is what is left of the table of guests, and the
 * view `guest` joins the two, so that whatever reads a guest reads their household's details.
 */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table household (
      id uuid primary key default gen_random_uuid(),
      ${sql.raw(DETAIL_COLUMNS.join(', '))},
      side text check (side in ('bride', 'groom', 'both')),
      owner_note text check (is_filled(owner_note)),
      -- How it first came to the wedding.
      source text not null check (source in ('admin', 'import', 'self', 'self_copy', 'sample')),
      created_at timestamptz not null default now()
    );
    create index household_by_name on household (lower(name), id);
    create index household_by_inviter on household (inviter_id) where inviter_id is not null;

    create table member (
      id uuid primary key default gen_random_uuid(),
      household_id uuid not null references household on delete cascade,
      position integer not null,
      name text not null check (is_filled(name)),
      is_child boolean not null default false,
      search_names text not null generated always as (
        translate(fold_for_search(array['', name, '']), '.,:()/&-', '        ')
      ) stored
    );
    create index member_by_household on member (household_id, position);
  `.execute(db);
  await gatherHouseholds(db);

  const exclusion = await definitionOfExclusion(db);
  await sql`
    drop view guest_exclusion;
    alter table guest rename to place;
    alter table place rename person_id to household_id;
    alter table place
      drop search_text, drop search_names, drop name, drop email, drop phone, drop postal_address,
      drop preferred_locale, drop known_as, drop tags, drop note, drop inviter_id,
      alter household_id drop default,
      add foreign key (household_id) references household on delete cascade,
      -- How many of the seats are for children.
      add children integer not null default 0 check (children >= 0);
    create index place_by_event on place (event_id);

    create view guest as
      select place.id, event_id, household_id, ${DETAILS}, side, search_text, search_names,
        invitation_type, max_party_size, least(children, max_party_size) as children, place.source,
        import_id, place.created_at
      from place join household on household.id = household_id;
    create view guest_exclusion as ${exclusion}
  `.execute(db);
}

/** Each guest gets a copy of the details. Members, sides, owners' notes and households on no list go. */
export async function down(db: Kysely<unknown>): Promise<void> {
  const exclusion = await definitionOfExclusion(db);
  const columns = DETAIL_COLUMNS.map(
    (column) => `add ${column.replace(/^name text not null/, 'name text')}`,
  );
  await sql`
    drop view guest_exclusion, guest;
    drop index place_by_event;
    alter table place ${sql.raw(columns.join(', '))}, drop children,
      drop constraint place_household_id_fkey, alter household_id set default gen_random_uuid();
    update place set (${DETAILS}) = (select ${DETAILS} from household where id = household_id);
    drop table member, household;

    alter table place rename household_id to person_id;
    alter table place alter name set not null;
    alter table place rename to guest;
    create index guest_by_name on guest (event_id, lower(name), id);
    create index guest_by_inviter on guest (inviter_id, event_id) where inviter_id is not null;
    create view guest_exclusion as ${exclusion}
  `.execute(db);
  const { rows } = await sql<{ name: string }>`
    select conname as name from pg_constraint where conrelid = 'guest'::regclass and conname ^@ 'place_'
  `.execute(db);
  for (const { name } of rows) {
    const former = sql.id(name.replace('place_', 'guest_'));
    await sql`alter table guest rename constraint ${sql.id(name)} to ${former}`.execute(db);
  }
}

/** It reads a guest's address, so it is made again on whatever is then called `guest`. */
async function definitionOfExclusion(db: Kysely<unknown>): Promise<RawBuilder<unknown>> {
  const { rows } = await sql<{
    text: string;
  }>`select pg_get_viewdef('guest_exclusion') as text`.execute(db);
  return sql.raw(rows[0]?.text ?? '');
}
