import type { Actor } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { sortSelection } from '../batches/recipients.ts';
import { insertToldMarks } from './queries.ts';
import type { Marked, ToldMarks } from './schemas.ts';

/** Records that somebody gave these guests the new time or venue. A repeat marks nobody. */
export function markTold(
  context: Context,
  actor: Actor,
  eventId: string,
  { guest_ids, channel }: ToldMarks,
): Promise<Marked> {
  return inTransaction(context, { events: [eventId], invitationsOf: guest_ids }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const { guests } = await sortSelection(tx.db, event, guest_ids);
    const marked = await insertToldMarks(tx.db, guests, {
      admin_user_id: actor.id,
      channel,
      marked_at: tx.clock.now(),
    });
    if (marked > 0) {
      await recordAudit(tx, actor, {
        action: 'guest.told',
        eventId,
        details: { marked, channel },
      });
    }
    return { marked };
  });
}
