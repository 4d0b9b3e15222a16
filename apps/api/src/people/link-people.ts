import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { hasContact, type Identity, Recogniser } from './identity.ts';
import { listPeopleElsewhere } from './queries.ts';

/**
 * Gives each new guest who has no `person_id` the one that they have in the actor's other events, or
 * a new one. Call it under `lockPeople`.
 */
export async function linkPeople(
  db: Db,
  actor: Actor,
  eventId: string,
  guests: (Identity & { person_id?: string })[],
): Promise<void> {
  const unlinked = guests.filter(({ person_id }) => !person_id);
  const elsewhere = await listPeopleElsewhere(db, actor, eventId, unlinked.filter(hasContact));
  const known = new Recogniser(elsewhere);
  const taken = new Set(guests.map(({ person_id }) => person_id));
  for (const guest of unlinked) {
    const found = elsewhere.length > 0 && known.find(guest)?.person_id;
    guest.person_id = found && !taken.has(found) ? found : randomUUID();
    taken.add(guest.person_id);
  }
}
