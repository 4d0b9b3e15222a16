import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { Type } from 'typebox';
import { guestInReach } from '../../core/reach.ts';
import { Strict } from '../../core/schemas.ts';
import { findGuests, requireGuest } from '../queries.ts';
import { ListedGuest } from '../schemas.ts';

export const OtherEvents = Strict({ items: Type.Array(ListedGuest) });

/** The same household's guests in the actor's other events, by date. */
export async function listOtherEvents(
  db: Db,
  actor: Actor,
  guestId: string,
): Promise<ListedGuest[]> {
  const { household_id } = await requireGuest(db, actor, 'guest.look_up', guestId);
  const others = await db
    .selectFrom('guest')
    .innerJoin('event', 'event.id', 'guest.event_id')
    .select('guest.id')
    .where('guest.household_id', '=', household_id)
    .where('guest.id', '!=', guestId)
    .where(guestInReach(actor))
    .orderBy('event.starts_at')
    .execute();
  return findGuests(
    db,
    others.map(({ id }) => id),
  );
}
