import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { eraseGuests } from '../guests/delete-guest.ts';
import { lockPeople } from '../people/lock.ts';
import { lockSelection } from './queries.ts';
import type { DeletedGuests } from './schemas.ts';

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
