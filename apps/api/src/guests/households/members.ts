import type { Member } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';

export type StoredMember = Member & { id: string };

/** A household's members as one value, in their order. */
export function membersOf(householdId: `${string}.${string}`): RawBuilder<StoredMember[]> {
  return sql`to_json(array(
    select json_build_object('id', member.id, 'name', member.name, 'is_child', is_child)
    from member where member.household_id = ${sql.ref(householdId)} order by member.position
  ))`;
}
