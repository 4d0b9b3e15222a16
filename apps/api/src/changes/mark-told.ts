import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import { sortSelection } from '../batches/recipients.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import type { Marked, ToldMarks } from './schemas.ts';

/** Records that somebody gave these guests the new time or venue. A repeat marks nobody. */
export function markTold(
  context: Context,
  actor: Actor,
  eventId: string,
  { guest_ids, channel }: ToldMarks,
): Promise<Marked> {
  return inTransaction(context, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId, 'exclusive');
    const { guests } = await sortSelection(tx.db, event, guest_ids, 'lock');
    const { numAffectedRows } = await sql`
      insert into hand_mark (invitation_id, admin_user_id, purpose, channel, marked_at)
      select invitation.id, ${actor.id}, 'change', ${channel}, ${tx.clock.now()}
      from guest_not_yet_told join invitation using (guest_id)
      where guest_id = any(${guests.map(({ id }) => id)}::uuid[])
    `.execute(tx.db);
    const marked = Number(numAffectedRows);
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
