import type { Db } from '@dawat/db';
import { OWN_TOKEN, pauseForOwner } from '@dawat/worker';
import { sql } from 'kysely';
import type { RunningDawat } from '../support/throwaway-dawat.ts';
import { startSink } from './smtp-sink.ts';
import type { Stage } from './stage.ts';
import { type BatchRequest, compose, importFile, planWedding, send } from './wedding.ts';

const OLD_JOBS = 100_000;

/** Server settings that leave the planner without statistics until they are asked for. */
export const WITHOUT_STATISTICS = { autovacuum: 'off' };

/** A wedding of four events, part of the way through the first one's invitations, in a database with a long past. */
export interface Populated extends RunningDawat {
  stage: Stage;
  size: number;
  eventId: string;
  batchId: string;
  /** For 1,500 of its guests. */
  batch: BatchRequest;
  /** The same households, at all four events. */
  households: { household_ids: string[]; event_ids: string[] };
  guests: { id: string; household_id: string; name: string; token: string; locale: string }[];
}

export async function populate(stage: Stage, size: number): Promise<Populated> {
  const { db } = stage;
  const dawat = await stage.startDawat({ SMTP_URL: (await startSink(stage.cleanUp)).url });
  // So that sending takes no time from what is measured.
  await pauseForOwner(db);
  const { firstEventId: eventId, file } = await planWedding(dawat.api, size);
  await importFile(dawat.api, undefined, file);
  await addOldJobs(db);
  await sql`
    update invitation set status = 'accepted', party_size = 1, opened_at = now(),
      answered_at = now() - random() * interval '20 days',
      message = case when random() < 0.3 then 'Congratulations to you both!' end
    where random() < 0.4
  `.execute(db);

  const guests = await db
    .selectFrom('guest')
    .innerJoin('link_guest', 'link_guest.guest_id', 'guest.id')
    .select(['guest.id', 'household_id', 'name', 'token', 'preferred_locale as locale'])
    .where('event_id', '=', eventId)
    .orderBy('guest.id')
    .execute();
  const batch = await compose(
    dawat.api,
    eventId,
    guests.slice(0, 1_500).map(({ id }) => id),
  );
  const batchId = await send(dawat.api, eventId, batch);
  const households = {
    household_ids: guests.slice(0, 1_500).map(({ household_id }) => household_id),
    event_ids: (await db.selectFrom('event').select('id').execute()).map(({ id }) => id),
  };
  return { ...dawat, stage, size, eventId, batchId, batch, households, guests };
}

/** Shared out among all the guests that there are. */
export async function addOldJobs(db: Db): Promise<void> {
  await sql`
    with job as materialized (
      select gen_random_uuid() as id, event_id, guest.id as guest_id, ${OWN_TOKEN} as token,
        case n when 1 then 'invitation' else 'reminder' end as kind
      from guest, generate_series(1, (select ceil(${OLD_JOBS}::real / count(*))::int from guest)) as n
    ), about as (
      insert into message_guest (job_id, guest_id, kind, version, tells)
      select id, guest_id, kind, 0, kind = 'invitation' from job
    )
    insert into message_job (id, event_id, token, idempotency_key, kind, rehearsal,
      priority, locale, status, run_at, created_at, finished_at)
    select id, event_id, token, id, kind, false, 50, 'en', 'sent', now(), now(), now() from job
  `.execute(db);
}
