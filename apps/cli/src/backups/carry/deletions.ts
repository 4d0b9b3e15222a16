import type { Db } from '@dawat/db';
import { eraseMailOfInvitations } from '@dawat/worker';
import { sql } from 'kysely';

const ERASURE = 'guest_data.erased';

/** What the backup holds, and has been deleted since. */
export interface Deleted {
  events: { id: string; name: string }[];
  guests: { id: string; name: string; invitation_id: string }[];
  /** By "Erase guest data". */
  wasErased: boolean;
}

export async function findDeleted(db: Db): Promise<Deleted | undefined> {
  const { rows: erasures } = await sql`select from since where action = ${ERASURE}`.execute(db);
  const { rows: events } = await sql<Deleted['events'][number]>`
    select id, title_en as name from event
    where id not in (select id from present_event)
      and id in (select event_id from since where action = 'event.deleted')
    order by starts_at
  `.execute(db);
  const { rows: guests } = await sql<Deleted['guests'][number]>`
    select guest.id, name, invitation.id as invitation_id
    from guest join invitation on guest_id = guest.id
    where not exists (select from present_guest where id = guest.id)
      and not exists (select from present_merged_guest where id = guest.id)
      and (${erasures.length > 0} or event_id in (
        select event_id from since where action in
          ('guest.deleted', 'guest.selection_deleted', 'guest.import_undone', 'event.deleted')
      ))
    order by name
  `.execute(db);
  if (events.length + guests.length === 0) return undefined;
  return { events, guests, wasErased: erasures.length > 0 && guests.length > 0 };
}

export async function deleteAgain(db: Db, { events, guests }: Deleted, now: Date): Promise<void> {
  const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
  const invitationIds = guests.map(({ invitation_id }) => invitation_id);
  await eraseMailOfInvitations(db, invitationIds, now);
  await sql`delete from place where id = any(${idsOf(guests)}::uuid[])`.execute(db);
  await sql`delete from event where id = any(${idsOf(events)}::uuid[])`.execute(db);
}
