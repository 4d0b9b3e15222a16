import { randomUUID } from 'node:crypto';
import { type Db, newToken } from '@dawat/db';
import type { Actor, GuestFields, Seats } from '@dawat/domain';
import { sql } from 'kysely';
import { linkPeople } from '../people/link-people.ts';

/** Checked fields. What is left out is stored as absent. */
export interface GuestToInsert extends Partial<Omit<GuestFields, keyof Seats>>, Seats {
  name: string;
  imported_name?: string | null;
  imported_values?: object | null;
  person_id?: string;
  inviter_id?: string | null;
}

/** Only an admin's guests are linked to the same people in other events, under `lockPeople`. */
export type GuestOrigin = { eventId: string; importId?: string } & (
  | { source: 'admin' | 'import'; actor: Actor }
  | { source: 'self' | 'sample'; actor?: never }
);

/** Adds guests, each with an invitation and a link, in one statement. Returns their ids in order. */
export async function insertGuests(
  db: Db,
  { eventId, source, importId, actor }: GuestOrigin,
  guests: GuestToInsert[],
): Promise<string[]> {
  const linked = actor ? await linkPeople(db, actor, eventId, guests) : guests;
  const rows = linked.map((guest) => ({ ...guest, id: randomUUID() }));
  const ids = rows.map(({ id }) => id);
  await sql`
    with inserted as (
      insert into guest (id, event_id, source, import_id, person_id, name, imported_name,
        imported_values, email, phone, postal_address, preferred_locale, invitation_type,
        max_party_size, known_as, tags, note, inviter_id)
      select id, ${eventId}, ${source}, ${importId ?? null}, coalesce(person_id, id), name,
        imported_name, imported_values, email, phone, postal_address, coalesce(preferred_locale, 'en'),
        invitation_type, max_party_size, known_as, coalesce(tags, '{}'), note, inviter_id
      from json_populate_recordset(null::guest, ${JSON.stringify(rows)})
    )
    insert into invitation (guest_id, token)
    select * from unnest(${ids}::uuid[], ${ids.map(() => newToken())}::text[])
  `.execute(db);
  return ids;
}
