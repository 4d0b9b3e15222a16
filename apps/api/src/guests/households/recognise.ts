import type { Db } from '@dawat/db';
import { type Actor, absorbDetails, type Details, SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { sql } from 'kysely';
import { householdInReach } from '../../core/reach.ts';
import { hasContact, type Identity, Recogniser } from './identity.ts';
import {
  type HouseholdFields,
  type HouseholdToInsert,
  writeHouseholds,
} from './write-households.ts';

type Known = Identity & Details & Pick<HouseholdFields, 'side' | 'inviter_id'> & { id: string };

/**
 * The id of a household that has this new guest's name and a contact of theirs. It gains what is new
 * about them. Call it under the lock named `households`.
 */
export async function recogniseHousehold(
  db: Db,
  actor: Actor,
  eventId: string,
  guest: HouseholdToInsert,
): Promise<string | undefined> {
  if (!hasContact(guest)) return undefined;
  const household = new Recogniser(await listCandidates(db, actor, eventId, guest)).find(guest);
  if (!household) return undefined;
  const revised = {
    ...absorbDetails(household, { ...guest, name: household.name }),
    id: household.id,
    side: household.side ?? guest.side ?? null,
    inviter_id: household.inviter_id ?? guest.inviter_id ?? null,
  };
  await writeHouseholds(db, [revised]);
  return household.id;
}

/** Those whom the actor sees, who share a contact with the guest and are not yet on this list. */
async function listCandidates(
  db: Db,
  actor: Actor,
  eventId: string,
  { phone = null, email = null }: Identity,
): Promise<Known[]> {
  const { rows } = await sql<Known>`
    select id, name, email, phone, postal_address, preferred_locale, known_as, tags, note, side,
      inviter_id, array(
        select jsonb_path_query(said, '$[*].cells.name') #>> '{}'
        from import_record where household_id = household.id
      ) as spellings
    from household
    where (phone = ${phone} or email = ${email})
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
