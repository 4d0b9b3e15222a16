import { randomUUID } from 'node:crypto';
import type { Db } from '@dawat/db';
import { type Actor, invalidFields } from '@dawat/domain';
import { sql } from 'kysely';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { type GuestToInsert, insertGuests } from '../guests/insert-guests.ts';
import { canInviteTo } from '../team/relatives.ts';
import { lockPeople } from './lock.ts';
import { Acquaintances, IDENTITY_COLUMNS, type Identity, sharesContactWith } from './recognise.ts';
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
    const ids = [...new Set(guestIds.map((id) => id.toLowerCase()))];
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
    await sql`
      update guest set person_id = link.person_id
      from json_populate_recordset(null::guest, ${JSON.stringify(links)}) as link
      where guest.id = link.id
    `.execute(tx.db);
    await insertGuests(tx.db, { eventId, source: 'admin', actor }, copies);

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

type Selected = GuestToInsert & {
  person_id: string;
  event_id: string;
  source: string;
  is_listed: boolean;
};

/** On the list under a selected guest's name and contact. `lone_id` if linked to nobody yet. */
type Namesake = Identity & { lone_id?: string | null };

function sortOut(
  guests: Selected[],
  namesakes: Namesake[],
): { copies: GuestToInsert[]; links: { id: string; person_id: string }[] } {
  const listed = new Acquaintances(namesakes);
  const copies: GuestToInsert[] = [];
  const links = new Map<string, string>();
  const seen = new Set<string>();
  for (const guest of guests) {
    if (seen.has(guest.person_id)) continue;
    seen.add(guest.person_id);
    // A self-registered guest's link may be a stranger's, so it must lead to no other.
    const isLinkable = guest.source !== 'self';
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

function findSelected(db: Db, ids: string[], eventId: string): Promise<Selected[]> {
  return db
    .selectFrom('guest')
    .select([...IDENTITY_COLUMNS, 'person_id', 'event_id', 'source', 'postal_address'])
    .select(['preferred_locale', 'invitation_type', 'max_party_size', 'known_as', 'tags', 'note'])
    .select([
      sql<string | null>`(select admin_user.id from admin_user
        where admin_user.id = guest.inviter_id and ${canInviteTo(eventId)}
      )`.as('inviter_id'),
      // So that an old file, imported into this event too, undoes no correction.
      sql<object | null>`imported_values`.as('imported_values'),
      sql<boolean>`(select true from guest as listed
        where listed.person_id = guest.person_id and listed.event_id = ${eventId}
      ) is not null`.as('is_listed'),
    ])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

function findNamesakes(db: Db, eventId: string, guests: Identity[]): Promise<Namesake[]> {
  return db
    .selectFrom('guest')
    .select(IDENTITY_COLUMNS)
    .select(
      sql<
        string | null
      >`case (select count(*) from guest as same where same.person_id = guest.person_id)
        when 1 then guest.id end`.as('lone_id'),
    )
    .where('event_id', '=', eventId)
    .where(sharesContactWith(guests))
    .execute();
}
