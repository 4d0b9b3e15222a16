import type { Db, Row } from '@dawat/db';
import { quietHoursOf, type WavePlan } from '@dawat/domain';

export function listUpcomingEvents(db: Db, now: Date): Promise<Row<'event'>[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('starts_at', '>', now)
    .where('deletion_id', 'is', null)
    .execute();
}

export function lockEventsIfFree(db: Db, events: { id: string }[]): Promise<Row<'event'>[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where(
      'id',
      'in',
      events.map(({ id }) => id),
    )
    .where('deletion_id', 'is', null)
    .orderBy('starts_at')
    .forNoKeyUpdate()
    .skipLocked()
    .execute();
}

export function readWeddingClocks(
  db: Db,
): Promise<Pick<Row<'wedding'>, 'time_zone' | 'quiet_hours_start' | 'quiet_hours_end'>> {
  return db
    .selectFrom('wedding')
    .select(['time_zone', 'quiet_hours_start', 'quiet_hours_end'])
    .executeTakeFirstOrThrow();
}

export async function insertRun(db: Db, run: Omit<Row<'wave_run'>, 'id'>): Promise<string> {
  const { id } = await db
    .insertInto('wave_run')
    .values(run)
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export async function noteFoundNobody(db: Db, waveId: string, now: Date): Promise<void> {
  await db
    .updateTable('reminder_wave')
    .set({ found_nobody_at: now })
    .where('id', '=', waveId)
    .execute();
}

export async function loadPlan(db: Db, event: Row<'event'>, rehearsal: boolean): Promise<WavePlan> {
  const wedding = await readWeddingClocks(db);
  const waves = await db
    .selectFrom('reminder_wave')
    .select(['id', 'kind', 'days_before', 'time_of_day', 'is_on', 'found_nobody_at'])
    .where('event_id', '=', event.id)
    .orderBy('kind')
    .orderBy('days_before', 'desc')
    .execute();
  const runs = await db
    .selectFrom('wave_run')
    .select(['id', 'wave_id', 'kind', 'days_before', 'for_date', 'queued_at', 'is_early', 'spared'])
    .where('event_id', '=', event.id)
    .where('rehearsal', '=', rehearsal)
    .orderBy('queued_at')
    .execute();
  return {
    event,
    quietHours: quietHoursOf(wedding, event),
    waves: waves.map(({ found_nobody_at: _, ...wave }) => wave),
    foundNobodyAt: new Map(waves.map(({ id, found_nobody_at }) => [id, found_nobody_at])),
    runs,
  };
}
