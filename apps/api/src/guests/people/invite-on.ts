import { type Actor, invalidFields, LIMITS, seatsKept, settleSeats } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { guestInScope } from '../../core/reach.ts';
import { Id, Strict } from '../../core/schemas.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { isAmong } from '../queries.ts';
import { ListedGuest } from '../schemas.ts';
import { insertGuests } from '../write-guests.ts';
import { isRecognisable, Recogniser } from './identity.ts';
import { findSelected, type Selected } from './queries.ts';

export const OtherEvents = Strict({ items: Type.Array(ListedGuest) });

export const GuestsToInviteOn = Strict({
  guest_ids: Type.Array(Id, { minItems: 1, maxItems: LIMITS.selection }),
});

export const InvitedOn = Strict({
  added: Type.Integer(),
  already_listed: Type.Integer(),
  missing: Type.Integer({ description: 'Selected guests who have since been deleted.' }),
});
export type InvitedOn = Static<typeof InvitedOn>;

/** Puts guests on another event's list, as the same households. It sends nothing. */
export function inviteOn(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<InvitedOn> {
  return inTransaction(context, { named: 'households', events: [eventId] }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const ids = distinctIds(guestIds);
    const selected = await findSelected(tx.db, isAmong(ids));
    for (const fromId of new Set(selected.map(({ event_id }) => event_id))) {
      const from = await requireEvent(tx.db, actor, 'guest.edit', fromId);
      if (from.is_sample !== event.is_sample) {
        const message = 'Guests cannot move between the sample wedding and a real event.';
        throw invalidFields([{ field: 'guest_ids', message }], 'sample_and_real');
      }
    }

    const absent = notYetListed(selected, await findSelected(tx.db, guestInScope(event.id)));
    // A sign-up's spare seats were never offered by the family.
    const signUps = absent
      .filter((guest) => !isRecognisable(guest))
      .map((guest) => ({ ...guest, ...settleSeats({ max_party_size: seatsKept(guest) }) }));
    await insertGuests(tx.db, { eventId, source: 'admin' }, absent.filter(isRecognisable));
    await insertGuests(tx.db, { eventId, source: 'self_copy' }, signUps);

    const added = absent.length;
    const counts = {
      added,
      already_listed: selected.length - added,
      missing: ids.length - selected.length,
    };
    if (added > 0)
      await recordAudit(tx, actor, { action: 'guest.invited_on', eventId, details: counts });
    return counts;
  });
}

/** Leaves out a household that is there, and its exact double. A sign-up never stands in for the listed. */
function notYetListed(guests: Selected[], list: Selected[]): Selected[] {
  const households = new Set(list.map(({ household_id }) => household_id));
  const [listed, anyone] = [new Recogniser(list.filter(isRecognisable)), new Recogniser(list)];
  const listedFirst = guests.toSorted(
    (a, b) => Number(isRecognisable(b)) - Number(isRecognisable(a)),
  );
  return listedFirst.filter((guest) => {
    if (households.has(guest.household_id) || (isRecognisable(guest) ? listed : anyone).find(guest))
      return false;
    households.add(guest.household_id);
    anyone.add(guest);
    if (isRecognisable(guest)) listed.add(guest);
    return true;
  });
}
