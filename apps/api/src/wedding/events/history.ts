import type { Db, Row } from '@dawat/db';
import { detailsOf, type EventDetails, whatChanged } from '@dawat/domain';
import { isAboutEvents } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import { type EventRow, writeEvent } from './queries.ts';

/** What a guest must have right: when and where the event is, and whether it is on. */
export interface Facts {
  details: EventDetails;
  isCalledOff: boolean;
}

export interface Compared {
  before: Facts;
  after: Facts;
}

export function factsOf(event: EventRow, weddingZone: string): Facts {
  return { details: detailsOf(event, weddingZone), isCalledOff: event.called_off_at !== null };
}

/** Gives the event its next version. */
export async function raiseVersion(db: Db, eventId: string): Promise<void> {
  await db
    .updateTable('event')
    .set({ calendar_sequence: sql`calendar_sequence + 1` })
    .where('id', '=', eventId)
    .execute();
}

/** Records what held from the event's last change up to its present version. */
export async function insertChange(
  db: Db,
  eventId: string,
  { details, isCalledOff }: Facts,
  change: Pick<Row<'event_change'>, 'changed_at' | 'stopped_mail'>,
): Promise<void> {
  const first_version = sql<number>`(
    select coalesce(max(last_version) + 1, 0) from event_change where event_id = ${eventId}
  )`;
  await db
    .insertInto('event_change')
    .values({
      ...change,
      event_id: eventId,
      old_details: details,
      was_called_off: isCalledOff,
      first_version,
      last_version: sql`(select calendar_sequence from event where id = ${eventId})`,
      was_announced: isAnnounced(eventId, first_version),
    })
    .execute();
}

/** Judges every earlier version against the present one, so a change that is undone leaves no trace. */
export async function judgeVersions(
  db: Db,
  eventId: string,
  { before, after }: Compared,
  now: Date,
): Promise<void> {
  const rows = await db
    .selectFrom('event_change')
    .selectAll()
    .where('event_id', '=', eventId)
    .execute();
  const versions = rows.map((row) => ({ ...row, ...whatChanged(row.old_details, after.details) }));
  // Whoever knows that it is off has no use for its venue.
  const outdated = versions.filter(({ was_called_off, either }) =>
    after.isCalledOff ? !was_called_off : was_called_off || either,
  );
  await db
    .updateTable('event_change')
    .set({ is_outdated: sql`id = any(${outdated.map(({ id }) => id)}::uuid[])` })
    .where('event_id', '=', eventId)
    .execute();

  // For the notice on the page. `undefined` leaves the date of an earlier change as it is.
  const dateOf = (part: 'time' | 'place'): Date | null | undefined => {
    if (!versions.some((version) => version.was_announced && version[part])) return null;
    return whatChanged(before.details, after.details)[part] ? now : undefined;
  };
  const dates = { time_changed_at: dateOf('time'), place_changed_at: dateOf('place') };
  if (Object.values(dates).some((date) => date !== undefined)) await writeEvent(db, eventId, dates);
}

/** Earlier versions get the corrected spelling too, or they would seem to name another place. */
export async function respell(db: Db, eventId: string, { before, after }: Compared): Promise<void> {
  await sql`
    update event_change set old_details = (
      select jsonb_object_agg(key, case when value = ${JSON.stringify(before.details)}::jsonb -> key
        then ${JSON.stringify(after.details)}::jsonb -> key else value end)
      from jsonb_each(old_details)
    )
    where event_id = ${eventId}
  `.execute(db);
}

/** Whether any guest holds this version or a later one, or may yet be given it. */
export function isAnnounced(eventId: string, version: RawBuilder<number>): RawBuilder<boolean> {
  return sql`(
    exists (
      select from place where event_id = ${eventId}
        and exists (select from guest_version where guest_id = place.id and version >= ${version} offset 0)
    ) or exists (
      select from message_job join message_guest as about on job_id = message_job.id
      where ${isAboutEvents([eventId])} and not rehearsal and about.kind <> 'thanks'
        and (status in ('queued', 'sending') or unknown_outcomes > 0) and version >= ${version}
        and (select event_id from place where id = guest_id) = ${eventId}
    )
  )`;
}
