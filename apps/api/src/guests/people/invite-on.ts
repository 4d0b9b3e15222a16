import { randomUUID } from 'node:crypto';
import { type Actor, invalidFields, LIMITS, seatsKept, settleSeats } from '@dawat/domain';
import { type Static, Type } from 'typebox';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { distinctIds } from '../../core/lists.ts';
import { Id, Strict } from '../../core/schemas.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { ListedGuest } from '../schemas.ts';
import { type GuestToInsert, insertGuests, setPeople } from '../write-guests.ts';
import { type Identity, isRecognisable, Recogniser } from './identity.ts';
import { findNamesakes, findSelected, type Namesake, type Selected } from './queries.ts';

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

/** Puts guests on another event's list, as the same people. It sends nothing. */
export function inviteOn(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<InvitedOn> {
  return inTransaction(context, { named: 'people', events: [eventId] }, async (tx) => {
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const ids = distinctIds(guestIds);
    const selected = await findSelected(tx.db, ids, event.id);
    for (const fromId of new Set(selected.map(({ event_id }) => event_id))) {
      const from = await requireEvent(tx.db, actor, 'guest.edit', fromId);
      if (from.is_sample !== event.is_sample) {
        const message = 'Guests cannot move between the sample wedding and a real event.';
        throw invalidFields([{ field: 'guest_ids', message }], 'sample_and_real');
      }
    }

    const absent = selected.filter(({ is_listed }) => !is_listed);
    const namesakes = await findNamesakes(tx.db, event.id, absent);
    const { copies, links } = sortOut(
      absent.filter(isRecognisable),
      namesakes.filter(isRecognisable),
    );
    const signUps = copySignUps(absent, [...namesakes, ...copies]);
    await setPeople(tx.db, links);
    await insertGuests(tx.db, { eventId, source: 'admin' }, copies);
    await insertGuests(tx.db, { eventId, source: 'self_copy' }, signUps);

    const added = copies.length + signUps.length;
    const counts = {
      added,
      already_listed: selected.length - added,
      missing: ids.length - selected.length,
    };
    if (added + links.length > 0) {
      const details = { ...counts, linked: links.length };
      await recordAudit(tx, actor, { action: 'guest.invited_on', eventId, details });
    }
    return counts;
  });
}

function sortOut(
  guests: Selected[],
  namesakes: Namesake[],
): { copies: GuestToInsert[]; links: { id: string; person_id: string }[] } {
  const listed = new Recogniser(namesakes);
  const copies: GuestToInsert[] = [];
  const links = new Map<string, string>();
  const seen = new Set<string>();
  for (const guest of guests) {
    if (seen.has(guest.person_id)) continue;
    seen.add(guest.person_id);
    const namesake = listed.find(guest);
    if (!namesake) {
      copies.push(guest);
      listed.add(guest);
    } else if (namesake.lone_id) {
      links.set(namesake.lone_id, guest.person_id);
    }
  }
  return { copies, links: [...links].map(([id, person_id]) => ({ id, person_id })) };
}

/** Each may be a stranger, so a copy is linked to nobody and never stands in for a listed guest. */
function copySignUps(guests: Selected[], present: Identity[]): GuestToInsert[] {
  const known = new Recogniser(present);
  return guests.flatMap((guest) => {
    if (isRecognisable(guest) || known.find(guest)) return [];
    known.add(guest);
    const seats = settleSeats({ max_party_size: seatsKept(guest) });
    return { ...guest, ...seats, person_id: randomUUID() };
  });
}
