import { type Kysely, sql } from 'kysely';

const DEFAULT_WAVES = sql`(
  values ('reminder', 7, '10:00', true), ('reminder', 1, '10:00', true), ('nudge', 3, '10:00', false)
) as wave`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    create table reminder_wave (
      id uuid primary key default gen_random_uuid(),
      event_id uuid not null references event on delete cascade,
      kind text not null check (kind in ('reminder', 'nudge')),
      days_before integer not null check (days_before >= 0),
      time_of_day text not null check (time_of_day ~ '^([01][0-9]|2[0-3]):[0-5][0-9]$'),
      is_on boolean not null,
      unique (event_id, kind, days_before)
    );

    -- A wave was queued. The row outlives it, so that removing and adding it sends nothing twice.
    create table wave_run (
      id uuid primary key default gen_random_uuid(),
      event_id uuid not null references event on delete cascade,
      wave_id uuid references reminder_wave on delete set null,
      kind text not null check (kind in ('reminder', 'nudge')),
      days_before integer not null,
      -- The local date that it counted back from, as YYYY-MM-DD.
      for_date text not null,
      rehearsal boolean not null,
      queued_at timestamptz not null,
      unique (event_id, kind, days_before, for_date, rehearsal)
    );

    -- No foreign key, as for a batch: a run is deleted only with its event.
    alter table message_job add column wave_run_id uuid;
    create index message_job_by_wave_run on message_job (wave_run_id) where wave_run_id is not null;

    -- A trigger, so that an event has its plan however it is made.
    create function add_default_waves() returns trigger language plpgsql as $$
      begin
        insert into reminder_wave (event_id, kind, days_before, time_of_day, is_on)
        select new.id, wave.* from ${DEFAULT_WAVES};
        return null;
      end
    $$;
    create trigger event_has_default_waves after insert on event
      for each row execute function add_default_waves();

    insert into reminder_wave (event_id, kind, days_before, time_of_day, is_on)
    select event.id, wave.* from event, ${DEFAULT_WAVES};
  `.execute(db);
}

/** Loses the plans, which waves have gone, and their waiting mail. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    delete from message_job where wave_run_id is not null and status in ('queued', 'sending');
    drop function add_default_waves cascade;
    alter table message_job drop column wave_run_id;
    drop table wave_run, reminder_wave;
  `.execute(db);
}
