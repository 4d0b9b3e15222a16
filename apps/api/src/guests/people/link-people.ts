import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import type { Actor, GuestFields } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../../core/audit.ts';
import type { Context } from '../../core/context.ts';
import { guestInReach } from '../../core/reach.ts';
import { hasContact, type Identity, Recogniser } from './identity.ts';
import { listPeopleElsewhere } from './queries.ts';

/**
 * Gives each new guest who has no `person_id` the one that they have in the actor's other events, or
 * a new one. Call it under the lock named `people`.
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

/** What belongs to the person. Seats, language, tags and notes belong to each event's guest. */
const PERSONAL_FIELDS = ['name', 'email', 'phone', 'postal_address'] as const;

type Revised = Pick<GuestFields, (typeof PERSONAL_FIELDS)[number]> & { id: string };

/**
 * Carries what is about to change in these guests' names and contacts to the same people in the
 * actor's other events. Call it before saving them: it compares with what is stored.
 */
export async function spreadCorrections(
  tx: Context,
  actor: Actor,
  guests: Revised[],
): Promise<void> {
  if (guests.length === 0) return;
  const current = PERSONAL_FIELDS.map((field) => sql.ref(`guest.${field}`));
  const corrected = PERSONAL_FIELDS.map(
    (field) => sql`case
      when ${sql.ref(`revised.${field}`)} is distinct from ${sql.ref(`stored.${field}`)}
      then ${sql.ref(`revised.${field}`)} else ${sql.ref(`guest.${field}`)} end`,
  );
  const { rows } = await sql<{ event_id: string; guests: number }>`
    with changed as (
      update guest
      set (${sql.join(PERSONAL_FIELDS.map(sql.ref))}) = (${sql.join(corrected)})
      from json_populate_recordset(null::guest, ${JSON.stringify(guests, ['id', ...PERSONAL_FIELDS])}) as revised
      join guest as stored on stored.id = revised.id
      where guest.person_id = stored.person_id and guest.id <> stored.id
        and ${guestInReach(actor)}
        and (${sql.join(current)}) is distinct from (${sql.join(corrected)})
      returning guest.event_id
    )
    select event_id, count(*) as guests from changed group by event_id
  `.execute(tx.db);
  for (const { event_id: eventId, ...details } of rows) {
    await recordAudit(tx, actor, { action: 'guest.corrected', eventId, details });
  }
}
