import { type Actor, can } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireGuest } from '../guests/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import { findDoorGuests, rememberTap, writeArrived } from './queries.ts';
import type { CheckedInGuest, CheckIn, DoorGuest } from './schemas.ts';

/** A retried tap, or one that another door has overtaken, changes nothing. */
export function checkIn(
  context: Context,
  actor: Actor,
  guestId: string,
  { arrived, seen, tap_id }: CheckIn,
): Promise<CheckedInGuest> {
  return inTransaction(context, async (tx) => {
    const { db } = tx;
    const guest = await requireGuest(db, actor, 'guest.check_in', guestId, 'lock');
    const isRetry = tap_id !== undefined && !(await rememberTap(db, guest.id, tap_id));
    const isOvertaken = seen !== undefined && seen !== guest.arrived;
    if (!isRetry && !isOvertaken && arrived !== guest.arrived) {
      await writeArrived(db, guest.id, arrived);
      await recordAudit(tx, actor, {
        action: 'guest.checked_in',
        eventId: guest.event_id,
        subjectId: guest.id,
        details: { arrived, before: guest.arrived },
      });
    }

    const [atDoor] = await findDoorGuests(db, [guest.id]);
    const isHost = can(actor, 'guest.view', guest.event_id);
    return { ...(isHost && (await getGuest(tx, actor, guest.id))), ...(atDoor as DoorGuest) };
  });
}
