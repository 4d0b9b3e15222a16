import type { Locks } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { eraseMailOfInvitations } from '@dawat/worker';
import { recordAudit } from '../core/audit.ts';
import { type Context, inTransaction } from '../core/context.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import { requireGuest } from './queries.ts';
import type { DeletedGuests } from './selection.ts';
import { readSelection } from './selection.ts';
import { deleteGuestRows } from './write-guests.ts';

export function deleteGuest(context: Context, actor: Actor, guestId: string): Promise<void> {
  return inTransaction(context, { named: 'households', guests: [guestId] }, async (tx) => {
    const guest = await requireGuest(tx.db, actor, 'guest.delete', guestId);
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
  await deleteGuestRows(db, ids);
}

export function deleteGuests(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<DeletedGuests> {
  const locks: Locks = { named: 'households', events: [eventId], guests: guestIds };
  return inTransaction(context, locks, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.delete', eventId);
    const { guests, missing } = await readSelection(tx.db, event.id, guestIds);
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
