import { randomUUID } from 'node:crypto';
import { type Actor, invalidFields } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { distinctIds } from '../batches/recipients.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { type GuestToInsert, insertGuests } from '../guests/insert-guests.ts';
import { isRecognisable, Recogniser } from './identity.ts';
import { lockPeople } from './lock.ts';
import { findNamesakes, findSelected, type Namesake, type Selected, setPeople } from './queries.ts';
import type { InvitedOn } from './schemas.ts';

/** Puts guests on another event's list, as the same people. It sends nothing. */
export function inviteOn(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<InvitedOn> {
  return inTransaction(context, async (tx) => {
    await lockPeople(tx.db);
    const event = await requireEvent(tx.db, actor, 'guest.edit', eventId, 'exclusive');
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
    const { copies, links } = sortOut(absent, await findNamesakes(tx.db, event.id, absent));
    await setPeople(tx.db, links);
    await insertGuests(tx.db, { eventId, source: 'admin' }, copies);

    const counts = {
      added: copies.length,
      already_listed: selected.length - copies.length,
      missing: ids.length - selected.length,
    };
    if (copies.length + links.length > 0) {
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
    // A self-registered guest's link may be a stranger's, so it must lead to no other.
    const isLinkable = isRecognisable(guest);
    const namesake = listed.find(guest);
    if (!namesake) {
      copies.push(isLinkable ? guest : { ...guest, person_id: randomUUID() });
      listed.add(guest);
    } else if (namesake.lone_id && isLinkable) {
      links.set(namesake.lone_id, guest.person_id);
    }
  }
  return { copies, links: [...links].map(([id, person_id]) => ({ id, person_id })) };
}
