import type { Db } from '@dawat/db';
import { type Actor, authorizeOnGuest, notFound, type Permission } from '@dawat/domain';
import { sql } from 'kysely';
import type { ListedGuest } from './schemas.ts';

export type StoredGuest = ListedGuest & { invitation_id: string; token: string };

/** The guest, if the actor holds the permission on their event. Lock it to change it. */
export async function requireGuest(
  db: Db,
  actor: Actor,
  permission: Permission,
  guestId: string,
  lock?: 'lock',
): Promise<StoredGuest> {
  if (lock) {
    await db.selectFrom('guest').select('id').where('id', '=', guestId).forNoKeyUpdate().execute();
  }
  const [guest] = await findGuests(db, [guestId]);
  if (!guest) throw notFound('guest');
  authorizeOnGuest(actor, permission, guest);
  return guest;
}

/** In the order of the ids. */
export async function findGuests(db: Db, guestIds: string[]): Promise<StoredGuest[]> {
  const rows = await db
    .selectFrom('guest')
    .innerJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select([
      'guest.id',
      'guest.event_id',
      'guest.person_id',
      'guest.name',
      'guest.email',
      'guest.phone',
      'guest.postal_address',
      'guest.preferred_locale',
      'guest.invitation_type',
      'guest.max_party_size',
      'guest.known_as',
      'guest.tags',
      'guest.note',
      'guest.source',
      'guest.inviter_id',
      'invitation.arrived',
      'invitation.id as invitation_id',
      'invitation.token',
      'invitation.status as rsvp_status',
      'invitation.party_size',
      'invitation.opened_at',
      'invitation.answered_at',
    ])
    .select(({ selectFrom }) => [
      selectFrom('guest_delivery')
        .select('delivery')
        .whereRef('guest_id', '=', 'guest.id')
        .$asScalar()
        .$notNull()
        .as('delivery'),
      selectFrom('guest_delivery')
        .select('is_marked_sent')
        .whereRef('guest_id', '=', 'guest.id')
        .$asScalar()
        .$notNull()
        .as('is_marked_sent'),
      selectFrom('guest_exclusion')
        .select('exclusion')
        .whereRef('guest_id', '=', 'guest.id')
        .as('exclusion'),
    ])
    .where(sql<boolean>`guest.id = any(${guestIds}::uuid[])`)
    .orderBy(sql`array_position(${guestIds}::uuid[], guest.id)`)
    .execute();
  return rows.map((row) => ({
    ...row,
    opened_at: row.opened_at?.toISOString() ?? null,
    answered_at: row.answered_at?.toISOString() ?? null,
  }));
}
