import type { Db } from '@dawat/db';
import { type Actor, eventsInReach, type GuestSource, type Seats } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { indexBy } from '../../core/lists.ts';
import { householdInReach } from '../../core/reach.ts';
import type { ImportRecord } from './memory.ts';
import { type Values, withoutEmpty } from './values.ts';

export interface KnownPlace extends Seats {
  id: string;
  event_id: string;
  import_id: string | null;
  children: number;
  is_deleted: boolean;
  /** Set if they have accepted. */
  party_size: number | null;
}

/** A household as an import, or its undoing, needs to know it. */
export interface KnownHousehold {
  id: string;
  source: GuestSource;
  isDeleted: boolean;
  values: Values;
  places: KnownPlace[];
  /** Oldest first, and those of merged households before its own. */
  records: (ImportRecord & { id: number })[];
  /** Of guests who were merged into its own. */
  formerIds: string[];
}

/** Whom a row may be. To a co-host, one who was only deleted from her list is a deleted household. */
export function listMatchable(
  db: Db,
  actor: Actor,
  eventIds: string[],
  isSample: boolean,
): Promise<KnownHousehold[]> {
  const isAmong = (places: RawBuilder<unknown>): RawBuilder<boolean> =>
    sql`(household.id in (select household_id from place where ${places})) is true`;
  const isSeen = householdInReach(actor);
  const wasOn = (ids: readonly string[]): RawBuilder<boolean> =>
    isAmong(sql`event_id = any(${ids}::uuid[])`);
  const reach = eventsInReach(actor);
  const isHers = reach
    ? sql`${isSeen} or ${wasOn(eventIds)} or deletion_id is not null and ${wasOn(reach)}`
    : sql`true`;
  const inSample = isAmong(sql`event_id in (select id from event where is_sample)`);
  const isOfWedding = sql`(source = 'sample' or ${inSample}) = ${isSample}`;
  return listKnownHouseholds(db, sql`(${isHers}) and ${isOfWedding}`, isSeen);
}

/** Earliest first. Both conditions are on `household`. */
export async function listKnownHouseholds(
  db: Db,
  which: RawBuilder<boolean>,
  isSeen: RawBuilder<boolean> = sql`true`,
): Promise<KnownHousehold[]> {
  type Row = Values & { id: string; source: GuestSource; is_deleted: boolean };
  const { rows } = await sql<Row>`
    select id, source, deletion_id is not null or not (${isSeen}) as is_deleted, name, email, phone,
      postal_address, preferred_locale, known_as, tags, note, side, inviter_id
    from household where ${which} order by created_at, id
  `.execute(db);
  if (rows.length === 0) return [];

  // Whole tables, joined here: without fresh statistics, a join may scan one for each household.
  async function byHousehold<Item>(query: RawBuilder<unknown>): Promise<Map<string, Item[]>> {
    const found = (await query.execute(db)).rows as (Item & { household_id: string })[];
    return indexBy(found, ({ household_id }) => [household_id]);
  }
  const places = await byHousehold<KnownPlace>(sql`
    select id, household_id, event_id, import_id, invitation_type, max_party_size, children,
      deletion_id is not null as is_deleted,
      (select party_size from invitation where guest_id = place.id) as party_size
    from place`);
  const members = await byHousehold<{ name: string; is_child: boolean }>(
    sql`select household_id, name, is_child from member order by position`,
  );
  const records = await byHousehold<KnownHousehold['records'][number]>(sql`
    select id, household_id, import_id, file_id, merged_from, said, old_values, new_values
    from import_record order by merged_from is null, id`);
  const merged = await byHousehold<{ id: string }>(
    sql`select id, (select household_id from place where id = guest_id) from merged_guest`,
  );

  return rows.map(({ id, source, is_deleted, ...details }) => {
    const own = places.get(id) ?? [];
    const values: Values = details;
    values.members = members.get(id)?.map(({ name, is_child }) => ({ name, is_child }));
    for (const { event_id, invitation_type, max_party_size, children, is_deleted } of own) {
      if (is_deleted) continue;
      values[`seats:${event_id}`] = { invitation_type, max_party_size };
      values[`children:${event_id}`] = children;
    }
    return {
      id,
      source,
      isDeleted: is_deleted,
      values: withoutEmpty(values),
      places: own,
      records: records.get(id) ?? [],
      formerIds: merged.get(id)?.map((guest) => guest.id) ?? [],
    };
  });
}

export function placeAt({ places }: KnownHousehold, eventId?: string): KnownPlace | undefined {
  return places.find(({ event_id, is_deleted }) => event_id === eventId && !is_deleted);
}
