import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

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
