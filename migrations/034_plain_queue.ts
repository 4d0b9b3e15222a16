import { type Kysely, sql } from 'kysely';
import * as latestStarts from './025_latest_starts.ts';
import * as jobsOfEvent from './028_jobs_of_event.ts';

/** A job's references become foreign keys, and the rate keeps no list of late starts. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await latestStarts.down(db);
  // Dawat leaves no such rows, but nothing kept a hand from doing so, and they would stop the start.
  await sql`
    delete from message_job where not exists (select from event where id = event_id);
    update message_job set batch_id = null
    where batch_id is not null and not exists (select from send_batch where id = batch_id);
    update message_job set wave_run_id = null
    where wave_run_id is not null and not exists (select from wave_run where id = wave_run_id);

    alter table message_job
      add foreign key (batch_id) references send_batch on delete cascade,
      add foreign key (wave_run_id) references wave_run on delete cascade;
  `.execute(db);
  await jobsOfEvent.down(db);
}

export async function down(db: Kysely<unknown>): Promise<void> {
  await jobsOfEvent.up(db);
  await sql`
    alter table message_job
      drop constraint message_job_batch_id_fkey,
      drop constraint message_job_wave_run_id_fkey;
  `.execute(db);
  await latestStarts.up(db);
}
