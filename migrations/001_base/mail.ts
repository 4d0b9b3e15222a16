import { sql } from 'kysely';

export const mail = sql`
  create function address_hash(key bytea, address text) returns bytea
    language sql immutable return sha256(key || sha256(key || convert_to(address, 'UTF8')));

  -- The queue, and the record of what each guest was sent.
  create table message_job (
    id uuid primary key default gen_random_uuid(),
    event_id uuid not null references event on delete cascade,
    -- NULL for a test mail, and once the guest is deleted.
    invitation_id uuid references invitation on delete set null,
    link_version integer,
    -- Who gets a test mail.
    admin_user_id uuid references admin_user on delete set null,
    idempotency_key text collate "C" not null unique,
    channel text not null default 'email' check (channel = 'email'),
    kind text not null check (
      kind in ('invitation', 'test', 'confirmation', 'reminder', 'nudge', 'change', 'thanks')
    ),
    audience text not null default 'anyone'
      check (audience in ('anyone', 'unanswered', 'accepted')),
    rehearsal boolean not null,
    -- Lower goes first.
    priority smallint not null,
    override_quiet_hours boolean not null default false,
    locale text not null check (locale in ('en', 'bn')),
    subject text,
    body_text text,
    status text not null default 'queued' check (
      status in ('queued', 'sending', 'sent', 'delivered', 'bounced', 'failed', 'skipped')
    ),
    -- A code that says why the job waits, failed or was skipped. Never a guest's details.
    reason text,
    run_at timestamptz not null,
    attempts integer not null default 0,
    -- Attempts that may have reached the guest. Above 0, the mail may have gone twice.
    unknown_outcomes integer not null default 0,
    claim_id uuid,
    -- On the database's clock, as is sender.next_start_at. Other times are the application's.
    lease_until timestamptz,
    address_hash bytea,
    provider_message_id text,
    created_at timestamptz not null,
    finished_at timestamptz,
    constraint message_job_sending_is_leased check ((status = 'sending') = (lease_until is not null))
  );
  create index message_job_due on message_job (rehearsal, priority, run_at) where status = 'queued';
  create index message_job_leased on message_job (lease_until) where status = 'sending';
  create index message_job_by_invitation on message_job (invitation_id, kind);
  create index message_job_by_event on message_job (event_id, created_at);

  -- The one row through which all processes share the send rate.
  create table sender (
    singleton boolean primary key default true check (singleton),
    next_start_at timestamptz not null default '-infinity',
    -- How many starts have been booked, which numbers them.
    starts bigint not null default 0,
    paused_until timestamptz,
    pause_reason text
  );
  insert into sender default values;

  create table suppression (
    id uuid primary key default gen_random_uuid(),
    wedding_id uuid not null references wedding on delete cascade,
    address_hash bytea not null,
    reason text not null check (reason in ('hard_bounce', 'complaint', 'opt_out')),
    -- An opt-out covers one event; bounces and complaints cover them all.
    event_id uuid references event on delete cascade,
    created_at timestamptz not null,
    constraint suppression_scope check ((reason = 'opt_out') = (event_id is not null)),
    constraint suppression_once unique nulls not distinct (address_hash, reason, event_id)
  );

  create table unsubscribe_token (
    token text primary key,
    event_id uuid not null references event on delete cascade,
    address_hash bytea not null,
    locale text not null check (locale in ('en', 'bn')),
    unique (event_id, address_hash)
  );

  -- Rehearsed mail, as it would have been sent.
  create table outbox_mail (
    job_id uuid primary key references message_job on delete cascade,
    to_name text not null,
    to_address text not null,
    subject text not null,
    text text not null,
    html text not null,
    created_at timestamptz not null
  );
  create index outbox_mail_by_time on outbox_mail (created_at);

  -- Why a guest gets no mail; NULL when they can be mailed.
  create view guest_exclusion as
    select guest.id as guest_id,
      case when guest.email is null then 'no_address'
      -- Asked once for a whole list, and usually saves hashing any of it.
      when exists (select from suppression) then (
        select min(case reason when 'hard_bounce' then 'hard_bounce' else 'opted_out' end)
        from suppression
        where suppression.address_hash = address_hash((select address_key from wedding), guest.email)
          and (suppression.event_id is null or suppression.event_id = guest.event_id)
      ) end as exclusion
    from guest;

  -- Who is invited. Rehearsed mail invites nobody.
  create view guest_delivery as
    select invitation.guest_id, (
      select case
        when bool_or(status in ('sent', 'delivered')) then 'invited'
        when bool_or(status in ('queued', 'sending')) then 'waiting'
        when bool_or(status in ('failed', 'bounced')) then 'failed'
        else 'not_invited'
      end
      from message_job
      where invitation_id = invitation.id and kind = 'invitation' and not rehearsal
    ) as delivery
    from invitation;
`;
