import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/** For a query on the household called `old`: what an audit entry may name it by. */
const ITS_IDS = sql`select id from place where household_id = old.id union all select old.id`;

/** Whether an audit entry may have changed its contacts. An import with no event is the whole wedding's. */
const TOUCHES = sql`(
  action in ('guest.updated', 'guest.merged', 'household.updated', 'household.merged')
    and subject_id in (${ITS_IDS})
  or action in ('guest.imported', 'guest.import_undone', 'guest.corrected')
    and coalesce(event_id in (select event_id from place where household_id = old.id), true)
)`;

/** The ids of the households that have been merged away since. */
const MERGED = sql`
  select household_id from place where id in (select id from present_merged_guest)
  union select (details ->> 'merged_household_id')::uuid from since where action = 'household.merged'`;

function latest(field: 'email' | 'phone'): RawBuilder<unknown> {
  const [old, present] = [sql.ref(`old.${field}`), sql.ref(`present.${field}`)];
  return sql`case
    -- A correction that was erased with its household still tells that the backup's value is wrong.
    when present.id is null then case when old.id not in (
      select coalesce(household_id, subject_id) from since left join place on place.id = subject_id
      where action in ('guest.updated', 'household.updated') and details -> 'fields' ? ${sql.lit(field)}
    ) then ${old} end
    -- The merge that filled this blank is undone, and the two may be different people.
    when ${old} is null and ${present} in (
      select ${sql.ref(field)} from household where id in (${MERGED})
    ) then null
    else ${present}
  end`;
}

/**
 * A link must not go to an address that has been corrected since. The change may also be the very
 * mistake, so the backup's value goes in the note. Gives the names of the households concerned.
 */
export async function carryContacts(db: Db, isUndone: boolean): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    with only_in_backup as materialized (
      select * from audit_entry as entry
      where not exists (select from present_audit_entry where id = entry.id)
        and exists (select from present_audit_entry)
    ), kept as (
      select old.id, ${latest('email')} as email, ${latest('phone')} as phone
      from household as old left join present_household as present using (id)
      where (old.email, old.phone) is distinct from (present.email, present.phone)
        and not exists (
          select from only_in_backup
          where ${TOUCHES} and at > all (select at from since where ${TOUCHES})
        )
        -- A link is often replaced because it went to the wrong address, where the new one must not go.
        and (not ${isUndone} or exists (
          select from since where action = 'guest.link_replaced' and subject_id in (
            ${ITS_IDS} union all select id from present_place where household_id = old.id
          )
        ))
    )
    update household set email = kept.email, phone = kept.phone, note = concat_ws(
      chr(10),
      note,
      case when household.email is distinct from kept.email
        then 'E-mail in the backup: ' || coalesce(household.email, 'none') end,
      case when household.phone is distinct from kept.phone
        then 'Phone in the backup: ' || coalesce(household.phone, 'none') end
    )
    from kept
    where kept.id = household.id and (household.email, household.phone) is distinct from (kept.email, kept.phone)
    returning name
  `.execute(db);
  return rows.map(({ name }) => name).sort();
}
