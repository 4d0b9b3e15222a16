import type { Db, Locks } from '@dawat/db';
import { type Actor, eventsInReach, type StayReason } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { RecentImport } from './schemas.ts';

export interface GuestOfImport {
  id: string;
  event_id: string;
  invitation_id: string;
  stays: StayReason | null;
}

/** The events at which a row of an `import_record` stood. */
const SAID_EVENTS = sql`array(
  select jsonb_object_keys(line -> 'events')::uuid from jsonb_array_elements(said) as line
)`;

function eventsOf(importId: string): RawBuilder<string[]> {
  return sql`array(
    select event_id from guest where import_id = ${importId}
    union select unnest(${SAID_EVENTS}) from import_record where import_id = ${importId}
  )`;
}

/** The events at which the import still has an effect, or `undefined` if there is no such import. */
export async function findImportEvents(db: Db, importId: string): Promise<string[] | undefined> {
  const found = await db
    .selectFrom('guest_import')
    .select(
      sql<string[]>`array(select id from event where id = any(${eventsOf(importId)}))`.as('ids'),
    )
    .where('id', '=', importId)
    .executeTakeFirst();
  return found?.ids;
}

function householdsOf(importId: string): RawBuilder<string[]> {
  return sql`array(
    select household_id from place where import_id = ${importId}
    union select household_id from import_record where import_id = ${importId}
  )`;
}

/** A condition on `household`. */
export function isTouchedBy(importId: string): RawBuilder<boolean> {
  return sql`id = any(${householdsOf(importId)})`;
}

export function locksOfImport(importId: string): Locks {
  const events = sql<boolean>`id = any(${eventsOf(importId)})`;
  return {
    named: 'households',
    events,
    guests: sql`household_id = any(${householdsOf(importId)})`,
  };
}

export async function listAnsweredSince(db: Db, importId: string): Promise<Set<string>> {
  const { rows } = await sql<{ guest_id: string }>`
    select guest_id from invitation
    where answered_at > (select created_at from guest_import where id = ${importId})
  `.execute(db);
  return new Set(rows.map(({ guest_id }) => guest_id));
}

export async function judgeImportedGuests(
  db: Db,
  importId: string,
  eventIds: string[],
): Promise<GuestOfImport[]> {
  const isOfImport = sql`guest.import_id = ${importId} and guest.event_id = any(${eventIds}::uuid[])`;
  // Wider than `guest_delivery`: mail of any kind holds the link, and so may one of unknown fate.
  const { rows } = await sql<GuestOfImport>`
    select guest_id as id, id as invitation_id,
      (select event_id from place where id = guest_id),
      case
        when status <> 'pending' or answered_at is not null or opened_at is not null or arrived > 0
          or is_unsure or message is not null
          then 'heard_from'
        when mail.may_have_arrived or exists (select from hand_mark where invitation_id = invitation.id)
          then 'invited'
        when mail.is_waiting then 'waiting'
        when link_shared_at is not null then 'link_shared'
        when exists (select from merged_guest where guest_id = invitation.guest_id) then 'merged'
      end as stays
    from invitation, lateral (
      select bool_or(status in ('sent', 'delivered') or unknown_outcomes > 0) as may_have_arrived,
        bool_or(status in ('queued', 'sending')) as is_waiting
      from guest_mail
      where guest_id = invitation.guest_id and not rehearsal
    ) as mail
    where guest_id = any(array(select id from guest where ${isOfImport}))
  `.execute(db);
  return rows;
}

const MOST_IMPORTS = 10;
const MOST_NAMES = 3;

/** The latest imports that undoing would change something of, each with all that it would reach. */
export async function listRecentImports(
  db: Db,
  actor: Actor,
  eventId?: string,
): Promise<RecentImport[]> {
  const reach = eventsInReach(actor);
  const isSeen = (events: RawBuilder<unknown>): RawBuilder<boolean> =>
    reach ? sql`${events} && ${reach}::uuid[]` : sql`true`;
  const isHere = eventId ? sql`event_id = ${eventId}` : sql`true`;
  const { rows } = await sql<Omit<RecentImport, 'created_at'> & { created_at: Date }>`
    select id, created_at, done.*
    from (select id, created_at from guest_import order by created_at desc, id) as recent, lateral (
      select count(*) filter (where kind = 'guest')::integer as guests,
        count(distinct household_id) filter (where kind = 'household')::integer as households,
        count(distinct household_id) filter (where kind = 'update')::integer as updated,
        coalesce(array_agg(distinct event_id) filter (where event_id is not null), '{}') as event_ids,
        (array_agg(distinct name) filter (where ${isHere}))[1:${sql.lit(MOST_NAMES)}] as names
      from (
        select 'guest' as kind, household_id, event_id, name from guest where import_id = recent.id
        union all
        select case when old_values is null then 'household' else 'update' end, household_id, event_id,
          (select name from household where id = household_id and deletion_id is null)
        from import_record left join unnest(${SAID_EVENTS}) as event_id on true
        where import_id = recent.id and (old_values is null or old_values <> '{}')
      ) as effect
      where name is not null and ${isSeen(sql`array[event_id]`)}
    ) as done
    where names is not null
    order by created_at desc, id
    limit ${MOST_IMPORTS}
  `.execute(db);
  return rows.map((row) => ({ ...row, created_at: row.created_at.toISOString() }));
}
