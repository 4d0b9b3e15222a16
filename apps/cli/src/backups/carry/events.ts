import type { Db } from '@dawat/db';
import { sql } from 'kysely';
import { carryVersions } from './versions.ts';

/** What a host has since called off, closed or switched off would otherwise reach guests again. */
export async function carryWithdrawnEvents(db: Db, now: Date): Promise<void> {
  const inBackup = await db.selectFrom('event').selectAll().execute();
  await sql`
    update event set called_off_at = present.called_off_at
    from present_event as present
    where present.id = event.id and event.id in (
      select event_id from since where action in ('event.called_off', 'event.reinstated')
    );

    update event set open_rsvp = false
    from present_event as present
    where present.id = event.id and not present.open_rsvp and event.id in (
      select event_id from since where action = 'event.updated' and details -> 'fields' ? 'open_rsvp'
    );

    -- A calendar takes an entry only if its number is higher than that of the one it has.
    update event set calendar_sequence = present.calendar_sequence + 1
    from present_event as present
    where present.id = event.id and present.calendar_sequence > event.calendar_sequence;

    update reminder_wave set is_on = false
    where id in (select subject_id from since where action in ('reminder.updated', 'reminder.removed'))
      and event_id in (select id from present_event)
      and id not in (select id from present_reminder_wave where is_on);
  `.execute(db);
  await carryVersions(db, inBackup, now);
}
