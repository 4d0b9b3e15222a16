import { type Db, newToken } from '@dawat/db';
import { skipWaitingJobs } from '@dawat/worker';
import { sql } from 'kysely';

/** Ends each link that has been ended since, and gives its guest the one that took its place. */
export async function carryLinks(db: Db, now: Date): Promise<void> {
  const ids = await findEndedLinks(db);
  const isTheirs = sql<boolean>`invitation_id = any(${ids}::uuid[])`;

  // A fresh token, where the successor was deleted with its guest or is another's again.
  await sql`
    update invitation set
      token = coalesce((
        select token from open_link where guest_id = invitation.guest_id
          and token not in (select token from invitation)
          and token not in (select token from merged_guest where token is not null)
      ), fresh.token),
      link_version = greatest(invitation.link_version + 1, present.link_version),
      opened_at = present.opened_at,
      link_shared_at = coalesce(invitation.link_shared_at, present.link_shared_at),
      -- Or sending the public form again would give out the new link.
      form_hash = present.form_hash
    from unnest(${ids}::uuid[], ${ids.map(() => newToken())}::text[]) as fresh (id, token)
    left join present_invitation as present using (id)
    where invitation.id = fresh.id
  `.execute(db);
  await db.deleteFrom('hand_mark').where(isTheirs).where('purpose', '=', 'invitation').execute();
  const isFromBefore = sql<boolean>`${isTheirs} and id not in (select id from present_message_job)`;
  await skipWaitingJobs(db, isFromBefore, 'link_replaced', now);
  await rememberEndedByMerge(db);
}

/** Such a link says to use the family's. Its row gets a new id, since its guest may be back. */
async function rememberEndedByMerge(db: Db): Promise<void> {
  await sql`
    insert into merged_guest (id, guest_id, token)
    select distinct on (token) gen_random_uuid(), guest.id, token
    from present_merged_guest as ended join guest on guest.id in (ended.guest_id, ended.id)
    where link_version is null and token is not null
    order by token, guest.id <> ended.guest_id
    on conflict do nothing
  `.execute(db);
}

/** The invitations whose link opens nothing now, for a reason other than their guest's deletion. */
async function findEndedLinks(db: Db): Promise<string[]> {
  await sql`
    create temporary table open_link on commit drop as
    select guest_id, token from present_invitation
    union all
    select merged.id, merged.token
    from present_merged_guest as merged join present_invitation using (guest_id, link_version)
    where merged.token is not null;
    analyze open_link
  `.execute(db);
  const { rows } = await sql<{ id: string }>`
    with replaced as (select subject_id, sequence from since where action = 'guest.link_replaced')
    select id from invitation
    where not exists (select from open_link where token = invitation.token) and (
      guest_id in (select subject_id from replaced)
      or token in (select token from present_merged_guest)
      -- Replacing a link also ends those that were merged into it.
      or guest_id::text in (
        select details ->> 'merged_guest_id' from since join replaced using (subject_id)
        where action = 'guest.merged' and since.sequence < replaced.sequence
      )
      -- Known even without the audit log.
      or id in (
        select id from present_invitation as present join invitation as old using (id)
        where present.link_version > old.link_version
      )
    )
  `.execute(db);
  return rows.map(({ id }) => id);
}
