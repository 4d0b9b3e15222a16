import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { inReach } from '../events/reach.ts';
import { Acquaintances, IDENTITY_COLUMNS, type Identity, sharesContactWith } from './recognise.ts';

/** Gives new guests the `person_id` that they have in the actor's other events, if any. */
export async function linkPeople<Guest extends Identity & { person_id?: string }>(
  db: Db,
  actor: Actor,
  eventId: string,
  guests: Guest[],
): Promise<Guest[]> {
  const unknown = guests.filter(({ person_id, phone, email }) => !person_id && (phone || email));
  if (unknown.length === 0) return guests;

  const elsewhere = await db
    .selectFrom('guest')
    .select(['guest.person_id', ...IDENTITY_COLUMNS])
    .where(
      sql<boolean>`guest.event_id = any(array(
        select id from event
        where id <> ${eventId} and ${inReach(actor, 'event.id')}
          and is_sample = (select is_sample from event where id = ${eventId})
      ))`,
    )
    .where('guest.source', '!=', 'sample')
    .where(sharesContactWith(unknown))
    // Not an anti-join: without fresh statistics, that may scan the event once for each guest.
    .where(
      sql<boolean>`(select true from guest as here
        where here.person_id = guest.person_id and here.event_id = ${eventId}) is null`,
    )
    .orderBy('guest.created_at')
    .orderBy('guest.id')
    .execute();
  if (elsewhere.length === 0) return guests;

  const known = new Acquaintances(elsewhere);
  const taken = new Set(guests.map(({ person_id }) => person_id));
  return guests.map((guest) => {
    const person_id = guest.person_id ? undefined : known.find(guest)?.person_id;
    if (!person_id || taken.has(person_id)) return guest;
    taken.add(person_id);
    return { ...guest, person_id };
  });
}
