import type { Db } from '@dawat/db';
import { endLinks, isAboutGuests, skipWaitingJobs } from '@dawat/worker';
import { sql } from 'kysely';

/** Keeps the links made since, ends those that were ended since, and gives out the present's again. */
export async function carryLinks(db: Db, now: Date): Promise<void> {
  await addLaterLinks(db);
  await findEndedLinks(db);
  await restartInvitations(db, now);
  for (const endedBy of ['replacement', 'merge'] as const) {
    const isEnded = sql<boolean>`token in (select token from ended_link where ended_by = ${endedBy})`;
    await endLinks(db, isEnded, endedBy, now);
  }
  await sql`
    delete from hand_mark where purpose = 'invitation' and token in (select token from ended_link);

    create temporary table given_out on commit drop as
    select token, present.made_for from present_link as present join link using (token)
    where present.ended_by is null and link.ended_by is null and link.made_for is null
      and present.made_for = array(select guest_id from link_guest where token = link.token order by 1);
    update link set made_for = null where made_for in (select made_for from given_out) and ended_by is null;
    update link set made_for = given_out.made_for from given_out where link.token = given_out.token;
  `.execute(db);
}

/**
 * A link that was made since may have been sent. It opens those of its guests whom the backup has,
 * as they were before any merge. Adds nothing the second time.
 */
export async function addLaterLinks(db: Db): Promise<void> {
  await sql`
    with later as (
      select token, present.household_id, coalesce(
        made_for, array(select guest_id from present_link_guest where token = present.token)
      ) as guest_ids
      from present_link as present
      where ended_by is null and not exists (select from link where token = present.token)
    ), added as (
      insert into link (token, household_id)
      select distinct on (token) token, place.household_id
      from later, unnest(guest_ids) as named (id) join place using (id)
      -- Not one that the backup knows to be replaced, when the present is the earlier of the two.
      where not guest_ids && array(
        select old.guest_id from invitation as old join present_invitation as present using (id)
        where old.link_version > present.link_version
      )
      order by token, place.household_id <> later.household_id
      returning token, household_id
    )
    insert into link_guest (token, guest_id, position)
    select token, place.id, coalesce(
      (
        select position from present_link_guest join place as same on same.id = guest_id
        where token = added.token and same.event_id = place.event_id
      ),
      -- Its place in the link went with a deleted guest, so it takes one that no other has.
      case cardinality(guest_ids) when 1 then 0 else 500 + array_position(guest_ids, place.id) end
    )
    from added join later using (token)
    join place on place.id = any(guest_ids) and place.household_id = added.household_id;

    insert into link (token, household_id, ended_by)
    select token, household_id, ended_by from present_link
    where ended_by is not null and household_id in (select id from household)
    on conflict do nothing
  `.execute(db);
}

/** Fills `ended_link`. The present has lost the links of a household that was erased since. */
async function findEndedLinks(db: Db): Promise<void> {
  await sql`
    create temporary table ended_link on commit drop as
    with replaced as (select subject_id, sequence from since where action = 'guest.link_replaced')
    select token, ended_by from present_link where ended_by is not null
    union
    select token, 'replacement' from link_guest
    where token not in (select token from present_link) and (
      guest_id in (select subject_id from replaced)
      -- Replacing a link also ends those that were merged into it.
      or guest_id::text in (
        select details ->> 'merged_guest_id' from since join replaced using (subject_id)
        where action = 'guest.merged' and since.sequence < replaced.sequence
      )
      -- Known even without the audit log.
      or guest_id in (
        select old.guest_id from present_invitation as present join invitation as old using (id)
        where present.link_version > old.link_version
      )
    );
    analyze ended_link
  `.execute(db);
}

/** A guest whose own link is about to end is not yet invited, as after a replacement. */
async function restartInvitations(db: Db, now: Date): Promise<void> {
  const { rows } = await sql<{ id: string; guest_id: string }>`
    update invitation set
      link_version = greatest(invitation.link_version + 1, present.link_version),
      opened_at = present.opened_at,
      link_shared_at = coalesce(invitation.link_shared_at, present.link_shared_at),
      -- Or sending the public form again would give out the new link.
      form_hash = present.form_hash
    from invitation as old left join present_invitation as present using (id)
    where invitation.id = old.id and array[old.guest_id] in (
      select made_for from link where ended_by is null and token in (select token from ended_link)
    )
    returning invitation.id, invitation.guest_id
  `.execute(db);
  const isTheirs = sql<boolean>`invitation_id = any(${rows.map(({ id }) => id)}::uuid[])`;
  await db.deleteFrom('hand_mark').where(isTheirs).where('purpose', '=', 'invitation').execute();
  const isFromBefore = sql<boolean>`${isAboutGuests(rows.map(({ guest_id }) => guest_id))}
    and id not in (select id from present_message_job)`;
  await skipWaitingJobs(db, isFromBefore, 'link_replaced', now);
}
