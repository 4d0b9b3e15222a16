import type { Db } from '@dawat/db';
import type { Details, GuestSource, Member, Side } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { releaseTicks } from '../attendance.ts';

/** Checked fields. */
export interface HouseholdFields extends Details {
  side: Side | null;
  inviter_id: string | null;
  owner_note: string | null;
}

export type HouseholdToInsert = Partial<HouseholdFields> & { name: string; members?: Member[] };

const COLUMNS = sql`name, email, phone, postal_address, preferred_locale, known_as, tags, note, side,
  inviter_id, owner_note`;

/** Leaves alone any whose id is already there. What is left out is stored as absent. */
export async function insertHouseholds(
  db: Db,
  source: GuestSource,
  households: (HouseholdToInsert & { id: string })[],
): Promise<void> {
  const given = households.map((one) => ({
    ...one,
    preferred_locale: one.preferred_locale ?? 'en',
    tags: one.tags ?? [],
  }));
  const members = households.flatMap(({ id, members = [] }) =>
    members.map((member, position) => ({ ...member, position, household_id: id })),
  );
  await sql`
    with inserted as (
      insert into household (id, source, ${COLUMNS}) select id, ${source}, ${COLUMNS}
      from json_populate_recordset(null::household, ${JSON.stringify(given)})
      on conflict (id) do nothing returning id
    )
    insert into member (household_id, position, name, is_child)
    select household_id, position, name, is_child
    from json_populate_recordset(null::member, ${JSON.stringify(members)})
    where (household_id in (select id from inserted)) is true
  `.execute(db);
}

/** Changes the fields that each is given with. Name a household only once. */
export async function writeHouseholds(
  db: Db,
  changes: (Partial<HouseholdFields> & { id: string })[],
): Promise<void> {
  await sql`
    update household set (${COLUMNS}) = (select ${COLUMNS} from jsonb_populate_record(household, given))
    from jsonb_array_elements(${JSON.stringify(changes)}::jsonb) as given
    where household.id = (given ->> 'id')::uuid
  `.execute(db);
}

/** Makes these the household's members, in this order. One with an `id` stays the same person. */
export async function writeMembers(
  db: Db,
  household_id: string,
  members: (Member & { id?: string })[],
): Promise<void> {
  const keptIds = members.flatMap(({ id }) => id ?? []);
  await lockHouseholds(db, [household_id]);
  await deleteMembers(db, sql`household_id = ${household_id} and id <> all(${keptIds}::uuid[])`);
  if (members.length === 0) return;
  await db
    .insertInto('member')
    .values(members.map((member, position) => ({ ...member, household_id, position })))
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet(({ ref }) => ({
        position: ref('excluded.position'),
        name: ref('excluded.name'),
        is_child: ref('excluded.is_child'),
      })),
    )
    .execute();
}

/** As `writeMembers`, for many households. A member whose name stays is the same person. */
export async function renewMembers(
  db: Db,
  households: { id: string; members: Member[] }[],
): Promise<void> {
  if (households.length === 0) return;
  const ids = sql`${households.map(({ id }) => id)}::uuid[]`;
  const members = households.flatMap(({ id, members }) =>
    members.map((member, position) => ({ ...member, position, household_id: id })),
  );
  const nth = sql`row_number() over (partition by household_id, name order by position) as nth`;
  const wanted = sql`(
    select stored.id, household_id, name, given.position, given.is_child
    from (select *, ${nth} from member where household_id = any(${ids})) as stored
    full join (
      select *, ${nth} from json_populate_recordset(null::member, ${JSON.stringify(members)})
    ) as given using (household_id, name, nth)
  ) as wanted`;
  await lockHouseholds(
    db,
    households.map(({ id }) => id),
  );
  await deleteMembers(db, sql`id = any(array(select id from ${wanted} where position is null))`);
  await sql`
    merge into member using ${wanted} on wanted.id = member.id
    when matched then update set position = wanted.position, is_child = wanted.is_child
    when not matched then insert (household_id, position, name, is_child)
      values (wanted.household_id, wanted.position, wanted.name, wanted.is_child)
  `.execute(db);
}

/** An answer holds this lock too, so no member is ticked and removed at once. */
async function lockHouseholds(db: Db, ids: string[]): Promise<void> {
  await sql`select from household where id = any(${ids}::uuid[]) order by id for no key update`.execute(
    db,
  );
}

async function deleteMembers(db: Db, which: RawBuilder<boolean>): Promise<void> {
  await releaseTicks(db, sql`member_id = any(array(select id from member where ${which}))`);
  await db.deleteFrom('member').where(which).execute();
}

/** With their guests, whose mail is the caller's to erase first. */
export async function deleteHouseholdRows(db: Db, which: RawBuilder<boolean>): Promise<void> {
  await db.deleteFrom('household').where(which).execute();
}
