import type { Db } from '@dawat/db';
import { type RawBuilder, sql } from 'kysely';

/** Whether an audit entry may have changed the contacts of the guest called `old`. */
const TOUCHES = sql`(
  subject_id in (select id from place where household_id = old.household_id union select old.household_id)
    and action in ('guest.updated', 'guest.merged', 'household.updated')
  or event_id = old.event_id and action in ('guest.imported', 'guest.import_undone', 'guest.corrected')
)`;

function latest(field: 'email' | 'phone'): RawBuilder<unknown> {
  const [old, present] = [sql.ref(`old.${field}`), sql.ref(`present.${field}`)];
  return sql`case
    -- A correction that was deleted with its guest still tells that the backup's value is wrong.
    when present.id is null then case when old.household_id not in (
      select household_id from since join guest on guest.id = subject_id
      where action = 'guest.updated' and details -> 'fields' ? ${sql.lit(field)}
    ) then ${old} end
    -- The merge that filled this blank is undone, and the two may be different people.
    when ${old} is null and ${present} in (
      select ${sql.ref(field)} from guest where id in (select id from present_merged_guest)
    ) then null
    else ${present}
  end`;
}

/**
 * A link must not go to an address that has been corrected since. The change may also be the very
 * mistake, so the backup's value goes in the note. Gives the names of the guests concerned.
 */
export async function carryContacts(db: Db, isUndone: boolean): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    with only_in_backup as materialized (
      select * from audit_entry as entry
      where not exists (select from present_audit_entry where id = entry.id)
        and exists (select from present_audit_entry)
    ), kept as (
      select distinct on (old.household_id) old.household_id as id,
        ${latest('email')} as email, ${latest('phone')} as phone
      from guest as old left join present_guest as present using (id)
      where not exists (
          select from only_in_backup
          where ${TOUCHES} and at > all (select at from since where ${TOUCHES})
        )
        -- A link is often replaced because it went to the wrong address, where the new one must not go.
        and (not ${isUndone} or old.id in (select subject_id from since where action = 'guest.link_replaced'))
      order by old.household_id, present.id is null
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
