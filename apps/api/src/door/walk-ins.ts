import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { writeWalkIn } from './queries.ts';
import type { WalkInId } from './schemas.ts';

/** A walk-in is written once, and after that can only be undone, with an `arrived` of 0. */
export function recordWalkIn(
  context: Context,
  actor: Actor,
  { event_id, walk_in_id: id }: WalkInId,
  arrived: number,
): Promise<void> {
  return inTransaction(context, async (tx) => {
    await requireEvent(tx.db, actor, 'guest.check_in', event_id, 'shared');
    if (!(await writeWalkIn(tx.db, { event_id, id, arrived }))) return;
    await recordAudit(tx, actor, {
      action: arrived > 0 ? 'walk_in.recorded' : 'walk_in.undone',
      eventId: event_id,
      subjectId: id,
      details: { arrived },
    });
  });
}
