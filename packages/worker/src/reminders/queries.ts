import { type Db, INVITED_AT, IS_INVITED, type Row } from '@dawat/db';
import {
  type JobAudience,
  type Locale,
  quietHoursOf,
  type WaveKind,
  type WavePlan,
} from '@dawat/domain';
import { sql } from 'kysely';

export const WAVE_AUDIENCES: Record<WaveKind, JobAudience> = {
  reminder: 'accepted',
  nudge: 'unanswered',
};

export interface WaveGuest {
  id: string;
  invitation_id: string;
  locale: Locale;
  can_be_mailed: boolean;
}

export function listUpcomingEvents(db: Db, now: Date): Promise<Row<'event'>[]> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('starts_at', '>', now)
    .where('deletion_id', 'is', null)
    .execute();
}

export function lockEventIfFree(db: Db, eventId: string): Promise<Row<'event'> | undefined> {
  return db
    .selectFrom('event')
    .selectAll()
    .where('id', '=', eventId)
    .where('deletion_id', 'is', null)
    .forNoKeyUpdate()
    .skipLocked()
    .executeTakeFirst();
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
  const wedding = await db
    .selectFrom('wedding')
    .select(['time_zone', 'quiet_hours_start', 'quiet_hours_end'])
    .executeTakeFirstOrThrow();
  const waves = await db
    .selectFrom('reminder_wave')
    .select(['id', 'kind', 'days_before', 'time_of_day', 'is_on', 'found_nobody_at'])
    .where('event_id', '=', event.id)
    .orderBy('kind')
    .orderBy('days_before', 'desc')
    .execute();
  const runs = await db
    .selectFrom('wave_run')
    .select(['id', 'wave_id', 'kind', 'days_before', 'for_date', 'queued_at'])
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

/**
 * Whom a wave is for, as things stand. With `sendAt`, they are kept from being deleted meanwhile, and
 * a follow-up spares those who have had their invitation for less than a day.
 */
export async function listWaveGuests(
  db: Db,
  eventId: string,
  kind: WaveKind,
  sendAt?: Date,
): Promise<WaveGuest[]> {
  const isMeant = {
    reminder: sql`status = 'accepted'`,
    nudge: sql`status = 'pending' and ${IS_INVITED}
      and coalesce(${INVITED_AT} <= ${sendAt ?? null}::timestamptz - interval '1 day', true)`,
  };
  const { rows } = await sql<WaveGuest>`
    select guest.id, invitation.id as invitation_id, preferred_locale as locale,
      (select exclusion from guest_exclusion where guest_id = guest.id) is null as can_be_mailed
    from guest join invitation on invitation.guest_id = guest.id
    where event_id = ${eventId} and ${isMeant[kind]}
    order by guest.id
    ${sendAt ? sql`for key share of invitation` : sql``}
  `.execute(db);
  return rows;
}
