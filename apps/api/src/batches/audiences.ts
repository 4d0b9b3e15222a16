import type { Actor, BulkAudience, JobStatus } from '@dawat/domain';
import { isRehearsal } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { hasOnlyOldLinks } from '../sender/old-links.ts';

/** For a query that joins `invitation`. A rehearsed invitation counts only towards further rehearsal. */
export function isInvited(rehearsal: boolean): RawBuilder<boolean> {
  return sql`(
    -- An answer shows that they have their link, unless it was replaced since.
    invitation.status <> 'pending' and (invitation.link_version = 1 or invitation.opened_at is not null)
    or (select delivery in ('invited', 'not_needed') from guest_delivery where guest_id = invitation.guest_id)
    or ${rehearsal} and ${hasInvitationJob(true, ['sent', 'delivered'])}
  )`;
}

function hasInvitationJob(rehearsal: boolean, statuses: JobStatus[]): RawBuilder<boolean> {
  return sql`exists (
    select from message_job
    where invitation_id = invitation.id and kind = 'invitation'
      and coalesce(link_version = invitation.link_version, true)
      and rehearsal = ${rehearsal} and status = any(${statuses})
  )`;
}

/** The guests in an audience now, whether or not they can be mailed. */
export async function listAudience(
  { db, mail }: Context,
  actor: Actor,
  eventId: string,
  audience: BulkAudience,
): Promise<{ guest_ids: string[] }> {
  const event = await requireEvent(db, actor, 'mail.send', eventId);
  const rehearsal = isRehearsal(mail, event);
  const invited = isInvited(rehearsal);
  const conditions: Record<BulkAudience, RawBuilder<boolean>> = {
    // Not those whose invitation is on its way, who would get two.
    not_invited: sql`not ${invited} and not ${hasInvitationJob(rehearsal, ['queued', 'sending'])}`,
    invited,
    unanswered: sql`invitation.status = 'pending' and ${invited}`,
    accepted: sql`invitation.status = 'accepted'`,
    not_yet_told: sql`guest.id in (select guest_id from guest_not_yet_told where event_id = ${event.id})`,
    old_link: sql`${hasOnlyOldLinks()} and not ${hasInvitationJob(rehearsal, ['queued', 'sending'])}`,
  };
  const guests = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select('guest.id')
    .where('guest.event_id', '=', event.id)
    .where(conditions[audience])
    .orderBy('guest.id')
    .execute();
  return { guest_ids: guests.map(({ id }) => id) };
}
