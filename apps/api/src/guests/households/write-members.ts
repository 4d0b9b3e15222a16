import type { Db } from '@dawat/db';
import { type Member, soundKey } from '@dawat/domain';
import { sql } from 'kysely';
import { releaseTicks } from '../attendance.ts';
import { membersOf, type StoredMember } from './members.ts';

/** One with an `id` stays the same person. */
type GivenMember = Member & { id?: string };

/** Makes these the household's members, in this order. */
export async function writeMembers(db: Db, id: string, members: GivenMember[]): Promise<void> {
  await lockHouseholds(db, [id]);
  await replaceMembers(db, [{ id, members }]);
}

/** As `writeMembers`, for the rows of a file, which name their members and give no ids. */
export async function renewMembers(
  db: Db,
  households: { id: string; members: Member[] }[],
): Promise<void> {
  if (households.length === 0) return;
  const ids = households.map(({ id }) => id);
  await lockHouseholds(db, ids);
  const rows = await db
    .selectFrom('household')
    .select(['id', membersOf('household.id').as('members')])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .execute();
  const stored = new Map(rows.map(({ id, members }) => [id, members]));
  await replaceMembers(
    db,
    households.map(({ id, members }) => ({
      id,
      members: recognise(members, stored.get(id) ?? []),
    })),
  );
}

/** A member whose name stays, or is only respelled, is the same person, and so keeps their answers. */
function recognise(given: Member[], stored: StoredMember[]): GivenMember[] {
  const members: GivenMember[] = given.map(({ name, is_child }) => ({ name, is_child }));
  const left = new Set(stored);
  for (const keyOf of [(name: string): string => name, soundKey]) {
    for (const member of members.filter(({ id }) => !id)) {
      const same = [...left].find(({ name }) => keyOf(name) === keyOf(member.name));
      if (same && left.delete(same)) member.id = same.id;
    }
  }
  return members;
}

/** An answer holds this lock too, so no member is ticked and removed at once. */
async function lockHouseholds(db: Db, ids: string[]): Promise<void> {
  await sql`select from household where id = any(${ids}::uuid[]) order by id for no key update`.execute(
    db,
  );
}

async function replaceMembers(
  db: Db,
  households: { id: string; members: GivenMember[] }[],
): Promise<void> {
  const members = households.flatMap(({ id: household_id, members }) =>
    members.map((member, position) => ({ ...member, household_id, position })),
  );
  const gone = sql`array(
    select id from member where household_id = any(${households.map(({ id }) => id)}::uuid[])
    except select unnest(${members.flatMap(({ id }) => id ?? [])}::uuid[])
  )`;
  await releaseTicks(db, sql`member_id = any(${gone})`);
  await sql`delete from member where id = any(${gone})`.execute(db);
  await sql`
    insert into member (id, household_id, position, name, is_child)
    select coalesce(id, gen_random_uuid()), household_id, position, name, coalesce(is_child, false)
    from json_populate_recordset(null::member, ${JSON.stringify(members)})
    on conflict (id) do update set position = excluded.position, name = excluded.name, is_child = excluded.is_child
  `.execute(db);
}
