import type { Db } from '@dawat/db';
import { type Actor, SELF_DESCRIBED_SOURCES } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { inReach } from '../../core/reach.ts';
import { canInviteTo } from '../../team/relatives.ts';
import type { GuestToInsert } from '../write-guests.ts';
import type { Identity } from './identity.ts';

export type Selected = GuestToInsert &
  Identity & {
    person_id: string;
    event_id: string;
    source: string;
    party_size: number | null;
    is_listed: boolean;
  };

/** On the list under a selected guest's name and contact. `lone_id` if linked to nobody yet. */
export type Namesake = Identity & { source: string; lone_id?: string | null };

const IDENTITY = [
  'guest.name',
  'guest.imported_name',
  'guest.phone',
  'guest.email',
  sql<Identity['imported_values']>`guest.imported_values`.as('imported_values'),
] as const;

/** `isRecognisable`, as a condition on `guest`. */
export const IS_RECOGNISABLE = sql<boolean>`guest.source <> all(${SELF_DESCRIBED_SOURCES}::text[])`;

/** A condition on `guest` that leaves those whom one of these could be. */
function sharesContactWith(guests: Identity[]): RawBuilder<boolean> {
  return sql`(
    guest.phone = any(${guests.flatMap(({ phone }) => phone ?? [])}::text[])
    or guest.email = any(${guests.flatMap(({ email }) => email ?? [])}::text[])
  )`;
}

/** Whom these could be, in the actor's other events and not yet in this one. The earliest come first. */
export async function listPeopleElsewhere(
  db: Db,
  actor: Actor,
  eventId: string,
  guests: Identity[],
): Promise<(Identity & { person_id: string })[]> {
  if (guests.length === 0) return [];
  return (
    db
      .selectFrom('guest')
      .select(['guest.person_id', ...IDENTITY])
      .where(
        sql<boolean>`guest.event_id = any(array(
          select id from event
          where id <> ${eventId} and ${inReach(actor, 'event.id')}
            and is_sample = (select is_sample from event where id = ${eventId})
        ))`,
      )
      .where('guest.source', '!=', 'sample')
      .where(IS_RECOGNISABLE)
      .where(sharesContactWith(guests))
      // Not an anti-join: without fresh statistics, that may scan the event once for each guest.
      .where(
        sql<boolean>`(select true from guest as here
          where here.person_id = guest.person_id and here.event_id = ${eventId}) is null`,
      )
      .orderBy('guest.created_at')
      .orderBy('guest.id')
      .execute()
  );
}

/** With what files said of them, so that an old file, imported into this event too, undoes no correction. */
export function findSelected(db: Db, ids: string[], eventId: string): Promise<Selected[]> {
  return db
    .selectFrom('guest')
    .select([...IDENTITY, 'person_id', 'event_id', 'source', 'postal_address'])
    .select(['preferred_locale', 'invitation_type', 'max_party_size', 'known_as', 'tags', 'note'])
    .select([
      sql<string | null>`(select admin_user.id from admin_user
        where admin_user.id = guest.inviter_id and ${canInviteTo(eventId)}
      )`.as('inviter_id'),
      sql<number | null>`(select party_size from invitation where guest_id = guest.id)`.as(
        'party_size',
      ),
      sql<boolean>`(select true from guest as listed
        where listed.person_id = guest.person_id and listed.event_id = ${eventId}
      ) is not null`.as('is_listed'),
    ])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .orderBy('created_at')
    .orderBy('id')
    .execute();
}

export function findNamesakes(db: Db, eventId: string, guests: Identity[]): Promise<Namesake[]> {
  return db
    .selectFrom('guest')
    .select([...IDENTITY, 'guest.source'])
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
