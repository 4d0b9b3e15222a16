import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/** For a query on `invitation`: whether its party is only a number, with nobody ticked and no word of children. */
export const IS_ONLY_A_NUMBER = sql<boolean>`(
  invitation.unnamed_children is null
  and not exists (select from attendance where invitation_id = invitation.id)
)`;

/**
 * For a query on `guest` and `invitation`: how many of the party are children. Of a party that is only
 * a number, those who do not fit in its seats for adults.
 */
export const CHILDREN_COMING = sql<number>`case
  when invitation.party_size is null then 0
  when ${IS_ONLY_A_NUMBER} then greatest(0,
    least(guest.max_party_size, greatest(guest.children, (
      select count(*) from member where household_id = guest.household_id and is_child
    ))) - greatest(0, guest.max_party_size - invitation.party_size)
  )
  else coalesce(invitation.unnamed_children, 0) + (
    -- Not a join: without fresh statistics, that may read every member for each party.
    select count(*) from attendance
    where invitation_id = invitation.id and (select is_child from member where id = member_id)
  )
end`;

export async function writeAttendance(
  db: Db,
  invitation_id: string,
  memberIds: string[],
): Promise<void> {
  await db.deleteFrom('attendance').where('invitation_id', '=', invitation_id).execute();
  const rows = memberIds.map((member_id) => ({ invitation_id, member_id }));
  if (rows.length > 0) await db.insertInto('attendance').values(rows).execute();
}

/** Those whose ticks these are still come, unnamed: a child stays a child, and each keeps their meal. */
export async function releaseTicks(db: Db, which: RawBuilder<boolean>): Promise<void> {
  await sql`
    with released as (delete from attendance where ${which} returning invitation_id, member_id)
    update invitation set unnamed_children = coalesce(unnamed_children, 0) + children
    from (
      select invitation_id, count(*) filter (where is_child) as children
      from released join member on member.id = member_id group by invitation_id
    ) as party
    where invitation.id = party.invitation_id
  `.execute(db);
}

/** For guests who change household. `successors` gives each member's id in the new one, if they have one. */
export async function carryTicks(
  db: Db,
  guestIds: string[],
  successors: Map<string, string>,
): Promise<void> {
  const theirs = sql<boolean>`invitation_id in (
    select id from invitation where guest_id = any(${guestIds}::uuid[])
  )`;
  await releaseTicks(db, sql`${theirs} and member_id <> all(${[...successors.keys()]}::uuid[])`);
  for (const [id, member_id] of successors) {
    await db
      .updateTable('attendance')
      .set({ member_id })
      .where('member_id', '=', id)
      .where(theirs)
      .execute();
  }
}
