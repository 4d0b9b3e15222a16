import { type Actor, type BulkAudience, LIMITS } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import type { Context } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import {
  hasInvitationJob,
  IS_BEING_TOLD,
  IS_NOT_YET_TOLD,
  isInvited,
} from '../../guests/standing.ts';
import { hasOnlyOldLinks } from '../sender/old-links.ts';
import { splitAudience } from './parts.ts';
import type { AudienceQuery, Part } from './schemas.ts';
import { type About, requireScope } from './scope.ts';

/** The guests or households in an audience now, whether or not they can be mailed. */
export async function listAudience(
  context: Context,
  actor: Actor,
  { audience, kind = 'invitation', ...about }: About & AudienceQuery,
): Promise<{ ids: string[]; parts?: Part[] }> {
  const scope = await requireScope(context, actor, about);
  const { events, ownEvent, rehearsal } = scope;
  const eventIds = events.map(({ id }) => id);
  const invited = isInvited(rehearsal);
  const conditions: Record<BulkAudience, RawBuilder<boolean>> = {
    // Not those whose invitation is on its way, who would get two.
    not_invited: sql`not ${invited} and not ${hasInvitationJob(rehearsal, ['queued', 'sending'])}`,
    invited,
    unanswered: sql`invitation.status = 'pending' and ${invited}`,
    accepted: sql`invitation.status = 'accepted'`,
    not_yet_told: sql`${IS_NOT_YET_TOLD} and not ${IS_BEING_TOLD}`,
    old_link: sql`${hasOnlyOldLinks()} and not ${hasInvitationJob(rehearsal, ['queued', 'sending'])}`,
  };
  const guests = await context.db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select(['guest.id', 'household_id'])
    .where('guest.event_id', 'in', eventIds)
    .where(conditions[audience])
    .orderBy('guest.id')
    .execute();
  const guestIds = guests.map(({ id }) => id);
  const ids = ownEvent ? guestIds : distinctIds(guests.map(({ household_id }) => household_id));
  if (ids.length <= LIMITS.selection) return { ids };
  return { ids, parts: await splitAudience(context, scope, guestIds, kind) };
}
