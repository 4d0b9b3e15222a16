import type { Db } from '@dawat/db';
import { type Actor, can } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireGuest } from '../guests/queries.ts';
import { getGuest } from '../guests/save-guest.ts';
import { findDoorGuests } from './queries.ts';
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
      await db
        .updateTable('invitation')
        .set({ arrived })
        .where('guest_id', '=', guest.id)
        .execute();
      await recordAudit(tx, actor, {
        action: 'guest.checked_in',
        eventId: guest.event_id,
        subjectId: guest.id,
        details: { arrived, before: guest.arrived },
      });
    }

    const { items } = await findDoorGuests(db, guest.event_id, sql`guest.id = ${guest.id}`);
    const isHost = can(actor, 'guest.view', guest.event_id);
    return { ...(isHost && (await getGuest(tx, actor, guest.id))), ...(items[0] as DoorGuest) };
  });
}

/** Whether the tap is new. */
async function rememberTap(db: Db, guest_id: string, id: string): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('check_in_tap')
    .values({ guest_id, id })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  return numInsertedOrUpdatedRows === 1n;
}
