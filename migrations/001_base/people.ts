import { sql } from 'kysely';

export const people = sql`
  create table admin_user (
    id uuid primary key default gen_random_uuid(),
    role text not null check (role in ('owner', 'co_host')),
    email text not null unique check (email = lower(email)),
    password_hash text not null,
    created_at timestamptz not null default now()
  );
  create unique index admin_user_one_owner on admin_user (role) where role = 'owner';

  create table role_grant (
    admin_user_id uuid not null references admin_user on delete cascade,
    event_id uuid not null references event on delete cascade,
    primary key (admin_user_id, event_id)
  );

  create table session (
    token_hash bytea primary key,
    admin_user_id uuid not null references admin_user on delete cascade,
    expires_at timestamptz not null
  );

  create table access_link (
    token_hash bytea primary key,
    purpose text not null check (purpose in ('setup')),
    expires_at timestamptz not null
  );

  create table throttle (
    key_hash bytea primary key,
    hits integer not null,
    resets_at timestamptz not null
  );

  -- No foreign keys: an entry outlives what it speaks of.
  create table audit_entry (
    id uuid primary key default gen_random_uuid(),
    sequence bigint not null generated always as identity unique,
    at timestamptz not null,
    actor_id uuid,
    action text not null,
    event_id uuid,
    subject_id uuid,
    details jsonb not null default '{}'
  );

  create function refuse_audit_change() returns trigger language plpgsql as $$
    begin raise exception 'the audit log cannot be edited'; end
  $$;
  create trigger audit_entry_is_final before update or delete or truncate on audit_entry
    for each statement execute function refuse_audit_change();
`;
