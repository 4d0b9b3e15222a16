import type { Db, Locks } from '@dawat/db';
import type { Actor, StayReason } from '@dawat/domain';
import { sql } from 'kysely';
import { inReach } from '../../core/reach.ts';
import type { RecentImport } from './schemas.ts';

export interface GuestOfImport {
  id: string;
  event_id: string;
  invitation_id: string;
  household_id: string;
  /** The import made their household too. */
  is_new: boolean;
  stays: StayReason | null;
}

/** The events that still have a guest of the import, or `undefined` if there is no such import. */
export async function findImportEvents(db: Db, importId: string): Promise<string[] | undefined> {
  const found = await db
    .selectFrom('guest_import')
    .select(
      sql<
        string[]
      >`array(select distinct event_id from guest where import_id = guest_import.id)`.as(
        'event_ids',
      ),
    )
    .where('id', '=', importId)
    .executeTakeFirst();
  return found?.event_ids;
}

export function locksOfImport(importId: string): Locks {
  const events = sql<boolean>`id in (select event_id from guest where import_id = ${importId})`;
  return { named: 'households', events, guests: sql`import_id = ${importId}` };
}

export async function judgeImportedGuests(
  db: Db,
  importId: string,
  eventIds: string[],
): Promise<GuestOfImport[]> {
  const isOfImport = sql`guest.import_id = ${importId} and guest.event_id = any(${eventIds}::uuid[])`;
  // Wider than `guest_delivery`: mail of any kind holds the link, and so may one of unknown fate.
  const { rows } = await sql<GuestOfImport>`
    select guest_id as id, id as invitation_id, own.*,
      case
        when status <> 'pending' or answered_at is not null or opened_at is not null or arrived > 0
          then 'heard_from'
        when mail.may_have_arrived or exists (select from hand_mark where invitation_id = invitation.id)
          then 'invited'
        when mail.is_waiting then 'waiting'
        when link_shared_at is not null then 'link_shared'
        when exists (select from merged_guest where guest_id = invitation.guest_id) then 'merged'
      end as stays
    from invitation, lateral (
      select event_id, household_id, household.created_at = place.created_at as is_new
      from place join household on household.id = household_id where place.id = guest_id offset 0
    ) as own, lateral (
      select bool_or(status in ('sent', 'delivered') or unknown_outcomes > 0) as may_have_arrived,
        bool_or(status in ('queued', 'sending')) as is_waiting
      from message_job
      where invitation_id = invitation.id and not rehearsal
    ) as mail
    where guest_id = any(array(select id from guest where ${isOfImport}))
  `.execute(db);
  return rows;
}

const MOST_IMPORTS = 10;
const MOST_NAMES = 3;

/** The latest imports that still have a guest in the event, each with all that undo would reach. */
export async function listRecentImports(
  db: Db,
  actor: Actor,
  eventId: string,
): Promise<RecentImport[]> {
  const { rows } = await sql<Omit<RecentImport, 'created_at'> & { created_at: Date }>`
    select recent.id, recent.created_at, made.*
    from (
      select id, created_at from guest_import
      where id in (select import_id from guest where event_id = ${eventId})
      order by created_at desc, id
      limit ${MOST_IMPORTS}
    ) as recent, lateral (
      select count(*)::integer as guests,
        array_agg(distinct event_id) as event_ids,
        (array_agg(name order by name) filter (where event_id = ${eventId}))[1:${sql.lit(MOST_NAMES)}]
          as names
      from guest
      where import_id = recent.id and ${inReach(actor, 'guest.event_id')}
    ) as made
    order by recent.created_at desc, recent.id
  `.execute(db);
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}
