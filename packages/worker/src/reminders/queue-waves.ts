import { assertSchemaIsKnown, type Db, transact } from '@dawat/db';
import { type JobReason, standingOf, type WavePlan } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { enqueue, isRehearsal, PRIORITY, wakeSenders } from '../enqueue.ts';
import { linksToSend } from '../links.ts';
import type { SenderContext } from '../sender/context.ts';
import {
  insertRun,
  listUpcomingEvents,
  listWaveGuests,
  loadPlan,
  lockEventIfFree,
  noteFoundNobody,
  WAVE_AUDIENCES,
} from './queries.ts';

type PlannerContext = Pick<SenderContext, 'db' | 'clock' | 'mail'>;

/**
 * Queues every wave whose time has come, and what is left of one that was stopped and is wanted
 * again. Any number of processes may do so at once.
 */
export async function queueDueWaves({ db, clock, mail }: PlannerContext): Promise<void> {
  const now = clock.now();
  for (const event of await listUpcomingEvents(db, now)) {
    const rehearsal = isRehearsal(mail, event);
    const plan = await loadPlan(db, event, rehearsal);
    const missed = await listMissedJobs(db, wantedRunIds(plan, now));
    if (missed.length === 0 && dueWaves(plan, now).length === 0) continue;
    await assertSchemaIsKnown(db);
    await queueAgain(db, missed, now);
    await transact(db, {}, (tx) => queueWavesOf(tx, event.id, rehearsal, clock.now()));
  }
}

function dueWaves(plan: WavePlan, now: Date): WavePlan['waves'] {
  return plan.waves.filter((wave) => standingOf(plan, wave, now).state === 'due');
}

function wantedRunIds(plan: WavePlan, now: Date): string[] {
  return plan.waves.flatMap((wave) => {
    const { run, isWanted, goesAt } = standingOf(plan, wave, now);
    return run && isWanted && now >= goesAt ? [run.id] : [];
  });
}

/** Judges again under the event's lock, which other planners and every edit of the plan take. */
async function queueWavesOf(db: Db, eventId: string, rehearsal: boolean, now: Date): Promise<void> {
  const event = await lockEventIfFree(db, eventId);
  if (!event) return;

  const plan = await loadPlan(db, event, rehearsal);
  for (const wave of dueWaves(plan, now)) {
    const { kind, days_before } = wave;
    const guests = await listWaveGuests(db, eventId, kind, now);
    const recipients = guests.filter(({ can_be_mailed }) => can_be_mailed);
    if (recipients.length === 0) {
      await noteFoundNobody(db, wave.id, now);
      continue;
    }
    const runId = await insertRun(db, {
      event_id: eventId,
      wave_id: wave.id,
      kind,
      days_before,
      for_date: standingOf(plan, wave, now).forDate,
      rehearsal,
      queued_at: now,
    });
    const links = await linksToSend(
      db,
      recipients.map(({ id }) => [id]),
      isSeenByHostsOf(eventId),
    );
    await enqueue(
      db,
      {
        kind,
        audience: WAVE_AUDIENCES[kind],
        waveRunId: runId,
        priority: PRIORITY.batch,
        rehearsal,
        overrideQuietHours: false,
      },
      recipients.map(({ id, invitation_id, locale }, at) => ({
        idempotencyKey: `${invitation_id}:wave-${runId}:email`,
        eventId,
        guestIds: [id],
        token: links[at]?.token,
        locale,
      })),
      now,
    );
  }
}

/** For a query on `guest`. Any host of an event can set off its waves, so they are all the sender. */
function isSeenByHostsOf(eventId: string): RawBuilder<boolean> {
  return sql`not exists (
    select admin_user_id from role_grant join admin_user on admin_user.id = admin_user_id
    where event_id = ${eventId} and role = 'co_host' and ended_at is null
    except select admin_user_id from role_grant where event_id = guest.event_id
  )`;
}

/** Reasons that lay with the wave and not the guest, and so end when it is wanted again. */
const WAVE_REASONS: JobReason[] = [
  'wave_moved',
  'wave_stopped',
  'wave_too_late',
  'event_called_off',
  'event_deleted',
];

const isMissed = sql`status = 'skipped' and reason = any(${WAVE_REASONS}::text[])`;

/** One job for each guest whom these runs passed over. Merged guests may have two in a run. */
export async function listMissedJobs(db: Db, runIds: string[]): Promise<string[]> {
  if (runIds.length === 0) return [];
  const { rows } = await sql<{ id: string }>`
    select min(id::text) filter (where ${isMissed}) as id
    from message_job join message_guest on job_id = id
    where wave_run_id = any(${runIds}::uuid[])
    group by wave_run_id, guest_id
    having bool_and(status = 'skipped') and bool_or(${isMissed})
  `.execute(db);
  return rows.map(({ id }) => id);
}

/** The sender judges each afresh, so this needs no lock on the plan. */
export async function queueAgain(db: Db, jobIds: string[], now: Date): Promise<void> {
  await sql`
    update message_job set status = 'queued', reason = null, finished_at = null, run_at = ${now}
    where id = any(array(
      select id from message_job where id = any(${jobIds}::uuid[]) and ${isMissed}
      for no key update skip locked
    ))
  `.execute(db);
  await wakeSenders(db);
}
