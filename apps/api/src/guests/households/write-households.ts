import type { Db } from '@dawat/db';
import type { Details, GuestSource, Member, Side } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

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

/** With their guests, whose mail is the caller's to erase first. */
export async function deleteHouseholdRows(db: Db, which: RawBuilder<boolean>): Promise<void> {
  await db.deleteFrom('household').where(which).execute();
}
