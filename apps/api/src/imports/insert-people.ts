import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { insertGuests } from '../guests/insert-guests.ts';
import { isRecognisable } from '../people/identity.ts';
import { linkPeople } from '../people/link-people.ts';
import type { EventPlan } from './plan-events.ts';

/** Inserts each event's new guests as the same person as their row's guests in the other events. */
export async function insertPeople(
  db: Db,
  actor: Actor,
  importId: string,
  plans: EventPlan[],
): Promise<void> {
  const personOfRow = new Map<number, string>();
  function notePeople({ rows }: EventPlan): void {
    for (const { row, guest } of rows) {
      if (!guest?.person_id || !isRecognisable(guest) || personOfRow.has(row)) continue;
      personOfRow.set(row, guest.person_id);
    }
  }

  plans.forEach(notePeople);
  for (const plan of plans) {
    // Nobody is two guests of one event.
    const present = new Set(plan.list.map(({ person_id }) => person_id));
    for (const { row, guest, is_unticked } of plan.rows) {
      const person = personOfRow.get(row);
      if (!guest || is_unticked || guest.person_id || !person || present.has(person)) continue;
      guest.person_id = person;
      present.add(person);
    }
    const eventId = plan.event.id;
    await linkPeople(db, actor, eventId, plan.inserts);
    await insertGuests(db, { eventId, source: 'import', importId }, plan.inserts);
    notePeople(plan);
  }
}
