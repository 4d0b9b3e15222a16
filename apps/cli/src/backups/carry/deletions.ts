import type { Db } from '@dawat/db';
import { eraseMailOfGuests } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import { addPresentRows } from './present.ts';

type Condition = RawBuilder<boolean>;

/** The names of what the backup holds, and has been deleted since. */
export interface Deleted {
  events: string[];
  households: string[];
  /** By "Erase guest data". */
  wasErased: boolean;
}

/** Conditions on `withdrawn`. What the owner erased one by one is not offered back with the rest. */
export const DELETED: Condition = sql`not is_erased`;
export const ERASED: Condition = sql`is_erased`;

const WAS_ALL_ERASED = sql<boolean>`exists (select from since where action = 'guest_data.erased')`;

/** The present is not always the later of the two, so only a deletion in its own log counts. */
const IS_DELETED_SINCE = sql`old.deletion_id is null
  and present.deletion_id::text in (select details ->> 'deletion_id' from since)`;

/**
 * Fills `withdrawn` with the backup's events, households and places that the present has deleted or
 * lost to an erasure. Each has the present's `deletion_id` if it can still be undone there.
 */
export async function findWithdrawn(db: Db): Promise<void> {
  await sql`
    -- An erasure with no actor is the end of the 30 days.
    create temporary table erased on commit drop as
    select erased_id::uuid as id, actor_id is not null as is_by_hand
    from since, unnest(array['event_ids', 'household_ids', 'guest_ids']) as list,
      jsonb_array_elements_text(details -> list) as erased_id
    where action = 'deletion.erased'
    union select subject_id, true from since where action = 'household.erased';

    create temporary table withdrawn (
      id uuid, kind text, deletion_id uuid, is_erased boolean, primary key (kind, id)
    ) on commit drop;

    insert into withdrawn
    select id, 'event', present.deletion_id,
      present.id is null and id in (select id from erased where is_by_hand)
    from event as old left join present_event as present using (id)
    where ${IS_DELETED_SINCE} or present.id is null and (
      id in (select id from erased where is_by_hand)
      or old.deletion_id is null and id in (select event_id from since where action = 'event.deleted')
    );

    ${withdrawHouseholds};
    ${withdrawPlaces};

    -- These went with their guests: by the undoing of an import, or in a release without households.
    insert into withdrawn
    select household_id, 'household', null, false
    from place left join withdrawn on (kind, withdrawn.id) = ('place', place.id)
    where not exists (select from present_household where id = household_id)
    group by household_id having bool_and(withdrawn.id is not null and withdrawn.deletion_id is null)
    on conflict do nothing
  `.execute(db);
}

// A household that was merged since shares the fate of the one that took it in.
const withdrawHouseholds = sql`
  with recursive heir (id, heir_id) as (
    select id, id from household
    union
    select heir.id, subject_id from heir join since on details ->> 'merged_household_id' = heir_id::text
    where not exists (select from present_household where id = heir_id)
  )
  insert into withdrawn
  select old.id, 'household', min(present.deletion_id::text)::uuid,
    count(present.id) = 0 and bool_or(is_by_hand) is true
  from household as old join heir using (id)
  left join present_household as present on present.id = heir_id
  left join erased on erased.id = heir_id
  group by old.id
  having bool_or(${IS_DELETED_SINCE}) or count(present.id) = 0 and (
    ${WAS_ALL_ERASED} or bool_or(is_by_hand or erased.id is not null and old.deletion_id is null)
    or old.source = 'import' and not exists (select from place where household_id = old.id)
      and exists (select from since where action = 'guest.import_undone' and event_id is null)
  )`;

const withdrawPlaces = sql`
  insert into withdrawn
  select old.id, 'place', present.deletion_id, present.id is null and is_by_hand
  from place as old
  left join present_merged_guest as merged on merged.id = old.id
  left join present_place as present on present.id = coalesce(merged.guest_id, old.id),
  lateral (
    select old.id in (select id from erased where is_by_hand)
      or old.household_id in (select id from withdrawn where kind = 'household' and is_erased)
      or old.event_id in (select id from withdrawn where kind = 'event' and is_erased) as is_by_hand
  ) as how
  where ${IS_DELETED_SINCE} or present.id is null and (
    is_by_hand or ${WAS_ALL_ERASED} or old.deletion_id is null and old.event_id in (
      select event_id from since where action in
        ('guest.deleted', 'guest.selection_deleted', 'guest.import_undone', 'event.deleted')
    )
  )`;

const idsOf = (kind: string, which: Condition): RawBuilder<unknown> =>
  sql`select id from withdrawn where kind = ${kind} and ${which}`;

export async function nameWithdrawn(db: Db, which: Condition): Promise<Deleted | undefined> {
  const { events, households, wasErased } = await db
    .selectNoFrom([
      sql<string[]>`array(
        select title_en from event where id in (${idsOf('event', which)}) order by starts_at
      )`.as('events'),
      sql<string[]>`array(
        select name from household where id in (
          ${idsOf('household', which)}
          union select household_id from place where id in (${idsOf('place', which)})
        ) order by name
      )`.as('households'),
      WAS_ALL_ERASED.as('wasErased'),
    ])
    .executeTakeFirstOrThrow();
  if (events.length + households.length === 0) return undefined;
  return { events, households, wasErased: wasErased && households.length > 0 };
}

/** Leaves each as the present had it: erased, or deleted with any of its 30 days left to undo that. */
export async function withdrawAgain(db: Db, which: Condition, now: Date): Promise<void> {
  await deleteAgain(db, which);
  const isGone: Condition = sql`${which} and deletion_id is null`;
  const { rows } = await sql<{ id: string }>`
    select id from place
    where id in (${idsOf('place', isGone)}) or household_id in (${idsOf('household', isGone)})
      or event_id in (${idsOf('event', isGone)})
  `.execute(db);
  await eraseMailOfGuests(
    db,
    rows.map(({ id }) => id),
    now,
  );
  for (const table of TABLES)
    await sql`delete from ${sql.table(table)} where id in (${idsOf(table, isGone)})`.execute(db);
}

const TABLES = ['place', 'household', 'event'] as const;

async function deleteAgain(db: Db, which: Condition): Promise<void> {
  await sql`
    update present_deletion set admin_user_id = null where admin_user_id not in (select id from admin_user);
    -- The backup's rows are whole, so an old deletion has them to clear again.
    update present_deletion set is_cleared = false
  `.execute(db);
  await addPresentRows(
    db,
    'deletion',
    sql`id in (select deletion_id from withdrawn where ${which})`,
  );
  for (const table of TABLES) {
    await sql`
      update ${sql.table(table)} as old set deletion_id = withdrawn.deletion_id from withdrawn
      where (kind, withdrawn.id) = (${table}, old.id) and ${which} and withdrawn.deletion_id is not null
    `.execute(db);
  }
  // A deleted household or event has only deleted places, also those that the present had merged away.
  await sql`
    update place set deletion_id = coalesce(household.deletion_id, event.deletion_id)
    from household, event
    where household.id = household_id and event.id = event_id and place.deletion_id is null
      and coalesce(household.deletion_id, event.deletion_id) is not null
  `.execute(db);
}
