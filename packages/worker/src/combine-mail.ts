import type { Db, Row } from '@dawat/db';
import type { JobReason } from '@dawat/domain';
import { sql } from 'kysely';

type Invitation = Row<'invitation'>;

const REASON: JobReason = 'guests_merged';

/** Gives the kept invitation the mail of both. `email` is where mail goes from now on. */
export async function combineMail(
  db: Db,
  kept: Invitation,
  merged: Invitation,
  email: string | null,
  now: Date,
): Promise<void> {
  // A waiting mail is a double if the other guest's like mail is on its way, or reached this address.
  await sql`
    with live as (
      select job.* from message_job as job join invitation on invitation.id = invitation_id
      where invitation_id in (${kept.id}, ${merged.id})
        and coalesce(job.link_version = invitation.link_version, true)
    )
    update message_job as job set status = 'skipped', reason = ${REASON}, finished_at = ${now}
    where invitation_id in (${kept.id}, ${merged.id}) and status = 'queued' and exists (
      select from live as twin
      where twin.invitation_id <> job.invitation_id
        and (twin.kind, twin.rehearsal) = (job.kind, job.rehearsal)
        and (twin.batch_id = job.batch_id or twin.wave_run_id = job.wave_run_id
          or twin.kind = 'confirmation' and twin.status = 'queued'
          or twin.kind = 'invitation' and not exists (
            select from event_change where event_id = job.event_id and changed_at > twin.created_at
          ))
        and case twin.status
          when 'queued' then twin.invitation_id = ${kept.id}
          when 'sending' then (select email from guest join invitation on guest_id = guest.id
            where invitation.id = twin.invitation_id) = ${email}
          else twin.status in ('sent', 'delivered')
            and twin.address_hash = address_hash((select address_key from wedding), ${email})
        end
    )
  `.execute(db);

  // No link has version 0, so mail written with a replaced link stays unsendable.
  await sql`
    update message_job
    set invitation_id = ${kept.id}, link_version = case
      when link_version = ${merged.link_version} then ${kept.link_version}::integer
      when link_version is not null then 0 end
    where invitation_id = ${merged.id}
  `.execute(db);
}
