import type { Actor, BulkAudience } from '@dawat/domain';
import { isRehearsal } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { hasInvitationJob, isInvited } from '../../guests/standing.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { hasOnlyOldLinks } from '../sender/old-links.ts';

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
