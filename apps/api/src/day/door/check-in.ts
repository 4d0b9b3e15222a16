import { type Actor, can } from '@dawat/domain';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { writeInvitation } from '../../guests/invitations.ts';
import { requireGuest } from '../../guests/queries.ts';
import { getGuest } from '../../guests/save-guest.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { findDoorGuests, rememberTap, writeWalkIn } from './queries.ts';
import type { CheckedInGuest, CheckIn, DoorGuest, WalkInId } from './schemas.ts';

/** A retried tap, or one that another door has overtaken, changes nothing. */
export function checkIn(
  context: Context,
  actor: Actor,
  guestId: string,
  { arrived, seen, tap_id }: CheckIn,
): Promise<CheckedInGuest> {
  return inTransaction(context, { invitationsOf: [guestId] }, async (tx) => {
    const { db } = tx;
    const guest = await requireGuest(db, actor, 'guest.check_in', guestId);
    const isRetry = tap_id !== undefined && !(await rememberTap(db, guest.id, tap_id));
    const isOvertaken = seen !== undefined && seen !== guest.arrived;
    if (!isRetry && !isOvertaken && arrived !== guest.arrived) {
      await writeInvitation(db, guest.id, { arrived });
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

/** A walk-in is written once, and after that can only be undone, with an `arrived` of 0. */
export function recordWalkIn(
  context: Context,
  actor: Actor,
  { event_id, walk_in_id: id }: WalkInId,
  arrived: number,
): Promise<void> {
  return inTransaction(context, { events: [event_id], eventMode: 'keep' }, async (tx) => {
    await requireEvent(tx.db, actor, 'guest.check_in', event_id);
    if (!(await writeWalkIn(tx.db, { event_id, id, arrived }))) return;
    await recordAudit(tx, actor, {
      action: arrived > 0 ? 'walk_in.recorded' : 'walk_in.undone',
      eventId: event_id,
      subjectId: id,
      details: { arrived },
    });
  });
}
