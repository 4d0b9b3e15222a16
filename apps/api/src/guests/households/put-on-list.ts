import { type Actor, LIMITS, seatsKept, settleSeats } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { guestInScope } from '../../core/reach.ts';
import { Id, Strict } from '../../core/schemas.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { isAmong } from '../queries.ts';
import { type GuestToInsert, insertGuests } from '../write-guests.ts';
import { isRecognisable, Recogniser } from './identity.ts';
import { findHouseholds } from './queries.ts';
import { refuseMixingWithSample, seatsFor } from './seats.ts';
import { findSelected, type Selected } from './selected-queries.ts';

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
    const fromIds = new Set(selected.map(({ event_id }) => event_id));
    for (const fromId of fromIds) await requireEvent(tx.db, actor, 'guest.edit', fromId);
    await refuseMixingWithSample(tx, [event.id, ...fromIds], 'guest_ids');

    const absent = notYetListed(selected, await findSelected(tx.db, guestInScope(event.id)));
    // A sign-up's spare seats were never offered by the family.
    const seated = absent.map((guest) =>
      isRecognisable(guest)
        ? guest
        : { ...guest, ...settleSeats({ max_party_size: seatsKept(guest) }) },
    );
    return enlist(tx, actor, event.id, seated, { asked: ids.length, found: selected.length });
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

/** Each gets its usual seats. Those already there stay as they are, and nothing is sent. */
export function putHouseholdsOnList(
  context: Context,
  actor: Actor,
  eventId: string,
  householdIds: string[],
): Promise<InvitedOn> {
  return inTransaction(context, { named: 'households', events: [eventId] }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const ids = distinctIds(householdIds);
    const households = await findHouseholds(tx.db, actor, ids);
    const absent = households.filter(
      ({ guests }) => !guests.some(({ event_id }) => event_id === event.id),
    );
    const firstEvents = absent.flatMap(({ guests }) => guests[0]?.event_id ?? []);
    await refuseMixingWithSample(tx, [...new Set([event.id, ...firstEvents])]);

    const seated = absent.map((household) => ({
      name: household.name,
      source: household.source,
      household_id: household.id,
      ...seatsFor(household),
    }));
    return enlist(tx, actor, event.id, seated, { asked: ids.length, found: households.length });
  });
}

async function enlist(
  tx: Context,
  actor: Actor,
  eventId: string,
  guests: (GuestToInsert & { source: string })[],
  { asked, found }: { asked: number; found: number },
): Promise<InvitedOn> {
  const signUps = guests.filter((guest) => !isRecognisable(guest));
  await insertGuests(tx.db, { eventId, source: 'admin' }, guests.filter(isRecognisable));
  await insertGuests(tx.db, { eventId, source: 'self_copy' }, signUps);
  const added = guests.length;
  const counts = { added, already_listed: found - added, missing: asked - found };
  if (added > 0)
    await recordAudit(tx, actor, { action: 'guest.invited_on', eventId, details: counts });
  return counts;
}
