import type { Actor } from '@dawat/domain';
import { eraseMailOfInvitations } from '@dawat/worker';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireGuest } from './queries.ts';

/** Erases the guest and the text of their mail. Their jobs stay, so that past batches add up. */
export function deleteGuest(context: Context, actor: Actor, guestId: string): Promise<void> {
  return inTransaction(context, async (tx) => {
    const guest = await requireGuest(tx.db, actor, 'guest.delete', guestId, 'lock');
    await eraseMailOfInvitations(tx.db, [guest.invitation_id], tx.clock.now());
    await tx.db.deleteFrom('guest').where('id', '=', guestId).execute();
    await recordAudit(tx, actor, {
      action: 'guest.deleted',
      eventId: guest.event_id,
      subjectId: guestId,
    });
  });
}
