import type { Actor } from '@dawat/domain';
import { eraseMailOfInvitations } from '@dawat/worker';
import { sql } from 'kysely';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { lockPeople } from '../core/people-lock.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import { requireGuest } from './queries.ts';
import { lockSelection } from './selection/queries.ts';
import type { DeletedGuests } from './selection/schemas.ts';

export function deleteGuest(context: Context, actor: Actor, guestId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    await lockPeople(tx.db);
    const guest = await requireGuest(tx.db, actor, 'guest.delete', guestId, 'lock');
    await eraseGuests(tx, [guest]);
    await recordAudit(tx, actor, {
      action: 'guest.deleted',
      eventId: guest.event_id,
      subjectId: guestId,
    });
  });
}

/** Erases locked guests and the text of their mail. Their jobs stay, so that past batches add up. */
export async function eraseGuests(
  { db, clock }: Context,
  guests: { id: string; invitation_id: string }[],
): Promise<void> {
  const ids = guests.map(({ id }) => id);
  const invitationIds = guests.map(({ invitation_id }) => invitation_id);
  await eraseMailOfInvitations(db, invitationIds, clock.now());
  await db.deleteFrom('guest').where(sql<boolean>`id = any(${ids}::uuid[])`).execute();
}

export function deleteGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<DeletedGuests> {
  return inTransaction(context, async (tx) => {
    await lockPeople(tx.db);
    const event = await requireEvent(tx.db, actor, 'guest.delete', eventId, 'exclusive');
    const { guests, missing } = await lockSelection(tx.db, event.id, guestIds);
    const deleted = guests.length;
    if (deleted > 0) {
      await eraseGuests(tx, guests);
      await recordAudit(tx, actor, {
        action: 'guest.selection_deleted',
        eventId,
        details: { deleted },
      });
    }
    return { deleted, missing };
  });
}
