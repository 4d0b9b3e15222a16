import { isDeepStrictEqual } from 'node:util';
import { factsOf, insertChange, judgeVersions, raiseVersion } from '@dawat/api';
import type { Db, Row } from '@dawat/db';
import { sql } from 'kysely';
import { addPresentRows } from './present.ts';

/** For a query on `event_change`: a change that the backup has and the present never had. */
const IS_ONLY_IN_BACKUP = sql`id not in (select id from present_event_change)`;

/** Where the two histories part, their numbers clash. The present's mail gets the last that both had. */
export async function alignVersionsOfMail(db: Db): Promise<void> {
  await sql`
    update present_message_guest set version = parted.version
    from place join (
      select event_id, min(first_version) as version from event_change where ${IS_ONLY_IN_BACKUP} group by 1
    ) as parted using (event_id)
    where place.id = guest_id and present_message_guest.version > parted.version;

    -- Mail that was waiting may have been given newer details before it left.
    update message_guest as about set version = present.version
    from present_message_guest as present join present_message_job as job on job.id = job_id
    where (present.job_id, present.guest_id) = (about.job_id, about.guest_id)
      and present.version > about.version and job.finished_at is not null
  `.execute(db);
}

/**
 * Guests keep what they were mailed since the backup, so going back to its details is one more change.
 * `inBackup` is the events as they were loaded.
 */
export async function carryVersions(db: Db, inBackup: Row<'event'>[], now: Date): Promise<void> {
  const zoneOf = (wedding: string) => sql`(select time_zone from ${sql.table(wedding)})`;
  const { rows: ahead } = await sql<Row<'event'> & { zone: string }>`
    select *, ${zoneOf('present_wedding')} as zone from present_event
    where id in (select event_id from present_event_change where id not in (select id from event_change))
      and id not in (select event_id from event_change where ${IS_ONLY_IN_BACKUP})
  `.execute(db);
  const { rows: restored } = await sql<Row<'event'> & { zone: string }>`
    select *, ${zoneOf('wedding')} as zone from event
  `.execute(db);

  for (const event of restored) {
    const { id, zone } = event;
    const present = ahead.find((other) => other.id === id);
    const last = present ?? inBackup.find((other) => other.id === id) ?? event;
    const change = { before: factsOf(last, present?.zone ?? zone), after: factsOf(event, zone) };
    if (present) await addPresentRows(db, 'event_change', sql`event_id = ${id}`);
    if (!isDeepStrictEqual(change.before, change.after)) {
      const stopped_mail = change.before.isCalledOff !== change.after.isCalledOff;
      await insertChange(db, id, change.before, { changed_at: now, stopped_mail });
      await raiseVersion(db, id);
    } else if (!present) continue;
    await judgeVersions(db, id, change, now);
  }
}
