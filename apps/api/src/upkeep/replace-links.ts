import { newToken } from '@dawat/db';
import { type Actor, can } from '@dawat/domain';
import { skipWaitingJobs } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { lockPeople } from '../core/people-lock.ts';
import type { ReplacedLinks } from '../guests/people/schemas.ts';
import { requireGuest } from '../guests/queries.ts';

/**
 * Gives a person new links, since whoever holds one can reach the rest. They then count as not
 * yet invited. Their answers stay: only the family can tell who gave them.
 */
export function replaceLinks(
  context: Context,
  actor: Actor,
  guestId: string,
): Promise<ReplacedLinks> {
  return inTransaction(context, async (tx) => {
    const { db } = tx;
    await lockPeople(db);
    const { person_id } = await requireGuest(db, actor, 'guest.edit', guestId);
    const all = await db
      .selectFrom('invitation')
      .innerJoin('guest', 'guest.id', 'invitation.guest_id')
      .select(['invitation.id', 'guest_id', 'event_id'])
      .where('person_id', '=', person_id)
      .orderBy('invitation.id')
      .execute();
    const editable = all.filter(({ event_id }) => can(actor, 'guest.edit', event_id));

    for (const { id, guest_id: subjectId, event_id: eventId } of editable) {
      await db
        .updateTable('invitation')
        .set({ token: newToken(), link_version: sql`link_version + 1`, opened_at: null })
        .where('id', '=', id)
        .execute();
      // Also mail that is worded as it leaves, which would take the new link to the old address.
      await skipWaitingJobs(
        db,
        (job) => job('invitation_id', '=', id),
        'link_replaced',
        tx.clock.now(),
      );
      await db
        .deleteFrom('hand_mark')
        .where('invitation_id', '=', id)
        .where('purpose', '=', 'invitation')
        .execute();
      await recordAudit(tx, actor, { action: 'guest.link_replaced', eventId, subjectId });
    }
    return { replaced: editable.length, out_of_reach: all.length - editable.length };
  });
}
