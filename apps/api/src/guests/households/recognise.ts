import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { type Actor, absorbDetails, type Details, SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { sql } from 'kysely';
import { changedFields } from '../../core/audit.ts';
import { householdInReach } from '../../core/reach.ts';
import { hasContact, type Identity, Recogniser } from '../people/identity.ts';
import type { GuestToInsert } from '../write-guests.ts';
import { type HouseholdFields, writeHouseholds } from './write-households.ts';

type Known = Identity & Details & Pick<HouseholdFields, 'side' | 'inviter_id'> & { id: string };

/**
 * Gives each new guest who has no `household_id` that of a household with their name and a contact
 * of theirs, or a new one. That household gains what is new about them. Call it under the lock named
 * `households`.
 */
export async function recogniseHouseholds(
  db: Db,
  actor: Actor,
  eventId: string,
  guests: GuestToInsert[],
): Promise<void> {
  const unplaced = guests.filter(({ household_id }) => !household_id);
  const candidates = await listCandidates(db, actor, eventId, unplaced.filter(hasContact));
  const known = new Recogniser(candidates);
  const taken = new Set(guests.map(({ household_id }) => household_id));
  const enriched: Known[] = [];
  for (const guest of unplaced) {
    const found = candidates.length > 0 ? known.find(guest as Identity) : undefined;
    const household = found && !taken.has(found.id) ? found : undefined;
    guest.household_id = household?.id ?? randomUUID();
    taken.add(guest.household_id);
    if (!household) continue;
    const revised = {
      ...absorbDetails(household, { ...guest, name: household.name }),
      id: household.id,
      side: household.side ?? guest.side ?? null,
      inviter_id: household.inviter_id ?? guest.inviter_id ?? null,
    };
    if (changedFields(household, revised).length > 0) enriched.push(revised);
  }
  if (enriched.length > 0) await writeHouseholds(db, enriched);
}

/** Those whom the actor sees, who share a contact with these and are not yet on this list. */
async function listCandidates(
  db: Db,
  actor: Actor,
  eventId: string,
  guests: GuestToInsert[],
): Promise<Known[]> {
  if (guests.length === 0) return [];
  const { rows } = await sql<Known>`
    select id, name, email, phone, postal_address, preferred_locale, known_as, tags, note, side,
      inviter_id, json_build_object('spellings', spellings) as imported_values
    from household, lateral (
      select coalesce(jsonb_agg(spelling), '[]') as spellings from place,
        jsonb_array_elements(coalesce(imported_values -> 'spellings', '[]') || to_jsonb(imported_name)) as spelling
      where household_id = household.id
    ) as files
    where (phone = any(${guests.flatMap(({ phone }) => phone ?? [])}::text[])
        or email = any(${guests.flatMap(({ email }) => email ?? [])}::text[]))
      and source <> all(${[...SELF_DESCRIBED_SOURCES, 'sample']}::text[]) and ${householdInReach(actor)}
      -- Not an anti-join: without fresh statistics, that may scan the event once for each household.
      and (
        select bool_or(event_id = ${eventId}
          or is_sample <> (select is_sample from event where id = ${eventId}))
        from guest join event on event.id = event_id where household_id = household.id
      ) is not true
    order by created_at, id
  `.execute(db);
  return rows;
}
