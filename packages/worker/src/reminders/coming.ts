import { type Db, INVITED_AT, IS_INVITED, type Row } from '@dawat/db';
import {
  type ComingWave,
  indexBy,
  isAdvanceReminder,
  joiningAt,
  type Locale,
  ONE_WEDDING_MS,
  standingOf,
  type WaveKind,
  type WavePlan,
  type WaveStanding,
} from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { loadPlan } from './queries.ts';

export interface WaveGuest {
  id: string;
  household_id: string;
  invitation_id: string;
  locale: Locale;
  can_be_mailed: boolean;
}

/** A wave that has yet to go, with whom it is for as things stand. */
export interface Coming extends ComingWave, WaveStanding {
  wave: WavePlan['waves'][number];
  /** Those who can be mailed and have not had it. */
  waiting: WaveGuest[];
  /** How many have had it early, in another wave's mail. */
  served: number;
  /** How many get none, as their household has had the like reminder of another event. */
  spared: number;
}

/** One household's message: the waves in it, a due one first, and their guest at each. */
export type Joined = { coming: Coming; guest: WaveGuest }[];

/** With `lock`, the guests are kept from being deleted meanwhile. */
export async function listComingWaves(
  db: Db,
  events: Row<'event'>[],
  rehearsal: boolean,
  now: Date,
  lock = false,
): Promise<Coming[]> {
  const waves: Coming[] = [];
  for (const event of events) {
    const plan = await loadPlan(db, event, rehearsal);
    for (const wave of plan.waves) {
      const standing = standingOf(plan, wave, now);
      if (standing.state !== 'planned' && standing.state !== 'due') continue;
      const sendAt = standing.goesAt > now ? standing.goesAt : now;
      const { rows } = await sql<WaveGuest & { is_served: boolean; is_spared: boolean }>`
        select ${WAVE_GUEST}, ${isServed(standing)} as is_served,
          ${isAdvanceReminder(wave) ? isSpared(wave.days_before, standing, rehearsal) : sql`false`} as is_spared
        ${guestsOf(event.id, wave.kind, sendAt)}
        ${lock ? sql`for key share of invitation` : sql``}
      `.execute(db);
      const mailable = rows.filter(({ can_be_mailed }) => can_be_mailed);
      const unserved = mailable.filter(({ is_served }) => !is_served);
      const waiting = unserved.filter(({ is_spared }) => !is_spared);
      const served = mailable.length - unserved.length;
      const spared = unserved.length - waiting.length;
      waves.push({ ...standing, eventId: event.id, wave, waiting, served, spared });
    }
  }
  return waves;
}

/** The messages that these waves make at that moment. */
export function joinWaves(waves: Coming[], now: Date, timeZone: string): Joined[] {
  const join = joiningAt(now, timeZone);
  const parts = waves.flatMap((coming) =>
    coming.waiting.map((guest) => {
      const { eventId, wave, goesAt, isSettled } = coming;
      return { eventId, wave, goesAt, isSettled, coming, guest };
    }),
  );
  return [...indexBy(parts, ({ guest }) => [guest.household_id]).values()]
    .map((theirs) => join(theirs))
    .filter((joined) => joined.length > 0);
}

/** Plays the planner forward. Gives, by wave id, how many guests would get it before its time. */
export function foreseeEarly(waves: Coming[], now: Date, timeZone: string): Map<string, number> {
  const left = waves.map((coming) => ({ ...coming }));
  const early = new Map<string, number>();
  const moments = waves.map(({ goesAt }) => Math.max(goesAt.getTime(), now.getTime()));
  for (const moment of [...new Set(moments)].sort((a, b) => a - b)) {
    const parts = joinWaves(left, new Date(moment), timeZone).flat();
    for (const [coming, theirs] of indexBy(parts, (part) => [part.coming])) {
      const reached = new Set(theirs.map(({ guest }) => guest));
      coming.waiting = coming.waiting.filter((guest) => !reached.has(guest));
      if (coming.goesAt.getTime() > moment)
        early.set(coming.wave.id, (early.get(coming.wave.id) ?? 0) + reached.size);
    }
  }
  return early;
}

/** Whom an event's waves of this kind are for, as things stand. */
export async function listWaveGuests(
  db: Db,
  eventId: string,
  kind: WaveKind,
): Promise<WaveGuest[]> {
  return (await sql<WaveGuest>`select ${WAVE_GUEST} ${guestsOf(eventId, kind, null)}`.execute(db))
    .rows;
}

const WAVE_GUEST = sql`guest.id, household_id, invitation.id as invitation_id, preferred_locale as locale,
  (select exclusion from guest_exclusion where guest_id = guest.id) is null as can_be_mailed`;

/** A follow-up spares those who, at `sendAt`, have had their invitation for less than a day. */
function guestsOf(eventId: string, kind: WaveKind, sendAt: Date | null): RawBuilder<unknown> {
  const isMeant = {
    reminder: sql`status = 'accepted'`,
    nudge: sql`status = 'pending' and ${IS_INVITED}
      and coalesce(${INVITED_AT} <= ${sendAt}::timestamptz - interval '1 day', true)`,
  };
  return sql`
    from guest join invitation on invitation.guest_id = guest.id
    where event_id = ${eventId} and ${isMeant[kind]}
    order by guest.id
  `;
}

/** A guest's mail of waves that was not skipped. The offsets keep each step to a look-up by key. */
function waveMailOf(guestId: string): RawBuilder<unknown> {
  return sql`(
    select wave_run_id, job.* from (
      select * from message_guest where guest_id = ${sql.ref(guestId)} offset 0
    ) as about, lateral (
      select status, rehearsal, created_at from message_job where id = job_id and wave_run_id is not null
      offset 0
    ) as job
    where status <> 'skipped'
  )`;
}

function isServed({ earlyRuns }: WaveStanding): RawBuilder<boolean> {
  if (earlyRuns.length === 0) return sql`false`;
  const runIds = earlyRuns.map(({ id }) => id);
  return sql`(
    select count(*) > 0 from ${waveMailOf('guest.id')} as mail where wave_run_id = any(${runIds}::uuid[])
  )`;
}

/** A guest who was reminded of another date for this event is not spared the new one. */
function isSpared(
  daysBefore: number,
  { goesAt, forDate }: WaveStanding,
  rehearsal: boolean,
): RawBuilder<boolean> {
  return sql`(
    select coalesce(
      bool_or(own.id <> guest.id and days_before = ${daysBefore}
        and mail.created_at >= ${new Date(goesAt.getTime() - ONE_WEDDING_MS)})
      and not bool_or(own.id = guest.id and for_date <> ${forDate}), false)
    from place as own, lateral ${waveMailOf('own.id')} as mail,
      lateral (select * from wave_run where id = wave_run_id offset 0) as run
    where own.household_id = guest.household_id and run.kind = 'reminder' and mail.rehearsal = ${rehearsal}
  )`;
}
