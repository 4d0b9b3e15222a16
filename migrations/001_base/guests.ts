import { sql } from 'kysely';

export const guests = sql`
  create table guest_import (
    id uuid primary key default gen_random_uuid(),
    event_id uuid not null references event on delete cascade,
    admin_user_id uuid references admin_user on delete set null,
    created_at timestamptz not null
  );

  create table guest (
    id uuid primary key default gen_random_uuid(),
    event_id uuid not null references event on delete cascade,
    -- Shared by one person's guest rows in several events.
    person_id uuid not null default gen_random_uuid(),
    name text not null check (is_filled(name)),
    -- The spelling in the file, so that the row is still recognised after a correction here.
    imported_name text check (is_filled(imported_name)),
    -- What files last said of the other fields, so that only a changed cell replaces an edit here.
    imported_values jsonb,
    email text check (is_filled(email) and email = lower(email)),
    phone varchar(20) check (phone ~ '^[+][0-9]{6,18}$'),
    postal_address text check (is_filled(postal_address)),
    preferred_locale text not null default 'en' check (preferred_locale in ('en', 'bn')),
    invitation_type text not null default 'single' check (invitation_type in ('single', 'family')),
    max_party_size integer not null default 1 check (max_party_size between 1 and 500),
    known_as text check (is_filled(known_as)),
    tags text[] not null default '{}',
    note text check (is_filled(note)),
    source text not null check (source in ('admin', 'import', 'self', 'sample')),
    import_id uuid references guest_import on delete set null,
    created_at timestamptz not null default now(),
    constraint guest_single_has_one_seat check (invitation_type = 'family' or max_party_size = 1)
  );
  create index guest_by_name on guest (event_id, lower(name), id);
  create index guest_by_import on guest (import_id) where import_id is not null;

  create table invitation (
    id uuid primary key default gen_random_uuid(),
    guest_id uuid not null unique references guest on delete cascade,
    token text not null unique check (token ~ '^[A-Za-z0-9]+$' and length(token) >= 22),
    -- Raised when the token is replaced, so that mail written with the old one is not sent.
    link_version integer not null default 1,
    status text not null default 'pending'
      check (status in ('pending', 'accepted', 'declined', 'cancelled')),
    party_size integer check (party_size between 1 and 500),
    opened_at timestamptz,
    answered_at timestamptz,
    constraint invitation_party_is_coming check ((status = 'accepted') = (party_size is not null))
  );
`;
