import { type Kysely, sql } from 'kysely';

/** A wave's mail can go early, in another wave's, and an opt-out can cover the whole wedding. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    alter table wave_run
      -- For some households only, before the wave's own time. A wave can have many of these.
      add is_early boolean not null default false,
      -- Guests who got none, as their household had had the like reminder of another event.
      add spared integer not null default 0,
      drop constraint wave_run_event_id_kind_days_before_for_date_rehearsal_key;
    create unique index wave_run_once on wave_run (event_id, kind, days_before, for_date, rehearsal)
      where not is_early;

    alter table suppression drop constraint suppression_scope,
      add constraint suppression_scope check (reason = 'opt_out' or event_id is null);

    -- A token with no event is for the wedding, and its page offers the events that its mail named.
    alter table unsubscribe_token alter event_id drop not null,
      add named_event_ids uuid[] not null default '{}',
      drop constraint unsubscribe_token_event_id_address_hash_key,
      add constraint unsubscribe_token_once unique nulls not distinct (address_hash, event_id, named_event_ids);
  `.execute(db);
}

/** An opt-out of the wedding becomes one of each event. Unsubscribe links for the wedding end. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    delete from unsubscribe_token where event_id is null;
    alter table unsubscribe_token drop named_event_ids, alter event_id set not null,
      add unique (event_id, address_hash);

    with whole as (delete from suppression where reason = 'opt_out' and event_id is null returning *)
    insert into suppression (wedding_id, address_hash, reason, event_id, created_at)
    select whole.wedding_id, address_hash, reason, event.id, whole.created_at from whole, event
    on conflict do nothing;
    alter table suppression drop constraint suppression_scope,
      add constraint suppression_scope check ((reason = 'opt_out') = (event_id is not null));

    delete from wave_run where is_early;
    alter table wave_run drop is_early, drop spared,
      add unique (event_id, kind, days_before, for_date, rehearsal);
  `.execute(db);
}
