import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { carryTicks } from '../../guests/attendance.ts';
import { nameKey } from '../../guests/households/identity.ts';
import type { Household } from '../../guests/households/schemas.ts';
import { writeMembers } from '../../guests/households/write-members.ts';

/** Makes `members` the kept household's. Whoever was ticked at the guests who join it stays ticked. */
export async function combineMembers(
  db: Db,
  kept: Household,
  merged: Household,
  members: Household['members'],
  joiningGuestIds: string[],
): Promise<void> {
  const isKept = (id: string): boolean => kept.members.some((member) => member.id === id);
  const all = members.map((member) =>
    isKept(member.id) ? member : { ...member, id: randomUUID() },
  );
  await writeMembers(db, kept.id, all);

  const successors = new Map<string, string>();
  const free = new Set(all);
  for (const { id, name } of merged.members) {
    const same = [...free].find((member) => nameKey(member.name) === nameKey(name));
    if (same && free.delete(same)) successors.set(id, same.id);
  }
  await carryTicks(db, joiningGuestIds, successors);
}
