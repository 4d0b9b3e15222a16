import { type Actor, can } from '@dawat/domain';
import { endLinks, skipWaitingMailAbout } from '@dawat/worker';
import { sql } from 'kysely';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { inReach } from '../core/reach.ts';
import { Strict } from '../core/schemas.ts';
import { writeInvitation } from '../guests/invitations.ts';
import { requireGuest } from '../guests/queries.ts';
import { deleteInvitationMarks } from '../messages/desk/queries.ts';

export const ReplacedLinks = Strict({
  replaced: Type.Integer(),
  out_of_reach: Type.Integer({ description: 'Its guests at the events of other hosts.' }),
});
export type ReplacedLinks = Static<typeof ReplacedLinks>;

/**
 * Ends every link of the household that opens an event which the actor may edit. Its guests there
 * then count as not yet invited. Their answers stay: only the family can tell who gave them.
 */
export function replaceLinks(
  context: Context,
  actor: Actor,
  guestId: string,
): Promise<ReplacedLinks> {
  const invitationsOf = sql<boolean>`household_id = (select household_id from guest where id = ${guestId})`;
  return inTransaction(context, { named: 'households', invitationsOf }, async (tx) => {
    const { db } = tx;
    const { household_id } = await requireGuest(db, actor, 'guest.edit', guestId);
    const all = await db
      .selectFrom('invitation')
      .innerJoin('guest', 'guest.id', 'invitation.guest_id')
      .select(['invitation.id', 'guest_id', 'event_id', 'link_version', 'answered_at'])
      .where('household_id', '=', household_id)
      .orderBy('invitation.id')
      .execute();
    const editable = all.filter(({ event_id }) => can(actor, 'guest.edit', event_id));

    // By `place`, so that undoing a deletion brings back no link that should have ended, and a link
    // that a co-host's merge left between two households ends for either.
    const opensEditable = sql<boolean>`token in (
      select token from link_guest join place on place.id = guest_id
      where place.household_id = ${household_id} and ${inReach(actor, 'place.event_id')}
    )`;
    const ended = await endLinks(db, opensEditable, 'replacement', tx.clock.now());
    await deleteInvitationMarks(
      db,
      ended,
      editable.map(({ id }) => id),
    );

    for (const { guest_id: subjectId, event_id: eventId, link_version, answered_at } of editable) {
      await writeInvitation(db, subjectId, {
        link_version: link_version + 1,
        opened_at: null,
        ...(!answered_at && { seen_versions: [] }),
      });
      // Also mail that is worded as it leaves, which would take the new link to the old address.
      await skipWaitingMailAbout(db, { guestIds: [subjectId] }, 'link_replaced', tx.clock.now());
      await recordAudit(tx, actor, { action: 'guest.link_replaced', eventId, subjectId });
    }
    return { replaced: editable.length, out_of_reach: all.length - editable.length };
  });
}
