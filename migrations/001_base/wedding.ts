import { sql } from 'kysely';

export const wedding = sql`
  -- For constraints. NULL passes, so that "absent" is NULL and never a blank string.
  create function is_filled(value text) returns boolean
    language sql immutable return value ~ '[^[:space:]\\u00a0\\u200b-\\u200f\\ufeff]';

  create table wedding (
    id uuid primary key default gen_random_uuid(),
    singleton boolean not null default true unique check (singleton),
    bride_name text not null check (is_filled(bride_name)),
    bride_name_bn text check (is_filled(bride_name_bn)),
    groom_name text not null check (is_filled(groom_name)),
    groom_name_bn text check (is_filled(groom_name_bn)),
    time_zone text not null default 'Asia/Dhaka',
    phone_region text not null default 'BD' check (phone_region ~ '^[A-Z]{2}$'),
    host_contact_phone varchar(20) check (host_contact_phone ~ '^[+][0-9]{6,18}$'),
    host_email text check (is_filled(host_email)),
    invitation_messages jsonb not null default '{}',
    quiet_hours_start text not null default '22:00'
      check (quiet_hours_start ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
    quiet_hours_end text not null default '08:00'
      check (quiet_hours_end ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
    -- Keys the hashes under which opt-outs and bounces outlive a guest.
    address_key bytea not null default uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid()),
    -- The couple's names came with the sample, and go with it.
    is_sample boolean not null default false,
    created_at timestamptz not null default now()
  );

  create table event (
    id uuid primary key default gen_random_uuid(),
    wedding_id uuid not null references wedding on delete cascade,
    slug text not null unique,
    ceremony text not null
      check (ceremony in ('engagement', 'holud', 'mehedi', 'akd', 'wedding', 'walima', 'other')),
    title_en text not null check (is_filled(title_en)),
    title_bn text check (is_filled(title_bn)),
    starts_at timestamptz not null,
    ends_at timestamptz check (ends_at > starts_at),
    time_zone text,
    venue text not null check (is_filled(venue)),
    venue_bn text check (is_filled(venue_bn)),
    address text check (is_filled(address)),
    address_bn text check (is_filled(address_bn)),
    map_url text check (map_url ~* '^https?://'),
    dress_code text check (is_filled(dress_code)),
    information text check (is_filled(information)),
    rsvp_deadline timestamptz,
    capacity integer check (capacity > 0),
    invitation_messages jsonb not null default '{}',
    open_rsvp boolean not null default false,
    called_off_at timestamptz,
    -- Mail for a sample event is always rehearsed.
    is_sample boolean not null default false,
    created_at timestamptz not null default now()
  );
`;
