import { type Kysely, sql } from 'kysely';

/** Keeps what a restore must know of the time since its backup. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await sql`
    -- A guest took back this opt-out or complaint, so the copy in a backup no longer holds.
    create table lifted_suppression (id uuid primary key);

    -- They outlive their event, as they do their guest: a restore may bring it back.
    alter table suppression drop constraint suppression_event_id_fkey;
    alter table unsubscribe_token drop constraint unsubscribe_token_event_id_fkey;
  `.execute(db);
}

/** Forgets the opt-outs of deleted events, and which were lifted. */
export async function down(db: Kysely<unknown>): Promise<void> {
  await sql`
    drop table lifted_suppression;
    delete from suppression where event_id not in (select id from event) and event_id is not null;
    delete from unsubscribe_token where event_id not in (select id from event);
    alter table suppression add foreign key (event_id) references event on delete cascade;
    alter table unsubscribe_token add foreign key (event_id) references event on delete cascade;
  `.execute(db);
}
