import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { sql } from 'kysely';
import { insertGuests } from '../guests/insert-guests.ts';
import type { EventPlan } from './plan-events.ts';
import type { ReportRow } from './schemas.ts';

type PlannedGuest = NonNullable<ReportRow['guest']> & { id?: string };

/** Inserts each event's new guests as the same person as their row's guests in the other events. */
export async function insertPeople(
  db: Db,
  actor: Actor,
  importId: string,
  plans: EventPlan[],
): Promise<void> {
  const personOfRow = new Map<number, string>();
  const peopleIn = new Map<EventPlan, Set<string>>();
  // With one event, no row has a guest elsewhere.
  const notePeople = async (plan: EventPlan, newIds = new Map<object, string>()): Promise<void> => {
    if (plans.length === 1) return;
    const people = await listPeople(db, plan.event.id);
    peopleIn.set(plan, new Set(people.values()));
    for (const { row, guest } of plan.rows) {
      const guestId = guest && (newIds.get(guest) ?? (guest as PlannedGuest).id);
      const person = guestId && people.get(guestId);
      if (person && !personOfRow.has(row)) personOfRow.set(row, person);
    }
  };

  for (const plan of plans) await notePeople(plan);
  for (const plan of plans) {
    const present = peopleIn.get(plan) ?? new Set();
    const isNew = new Set<object>(plan.inserts);
    const personOf = new Map<object, string>();
    for (const { row, guest } of plan.rows) {
      const person = personOfRow.get(row);
      // Nobody is two guests of one event.
      if (!guest || !isNew.has(guest) || personOf.has(guest) || !person || present.has(person))
        continue;
      personOf.set(guest, person);
      present.add(person);
    }
    const ids = await insertGuests(
      db,
      { eventId: plan.event.id, source: 'import', importId, actor },
      plan.inserts.map((guest) => ({ ...guest, person_id: personOf.get(guest) })),
    );
    // Read back, since inserting may find that a guest is someone known from another event.
    await notePeople(plan, new Map(plan.inserts.map((guest, at) => [guest, ids[at] as string])));
  }
}

/** Each guest's person, by the guest's id. */
async function listPeople(db: Db, eventId: string): Promise<Map<string, string>> {
  const { rows } = await sql<{ id: string; person_id: string }>`
    select id, person_id from guest where event_id = ${eventId}
  `.execute(db);
  return new Map(rows.map(({ id, person_id }) => [id, person_id]));
}
