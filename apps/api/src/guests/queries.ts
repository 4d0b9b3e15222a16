import type { Db } from '@dawat/db';
import { type Actor, authorizeOnGuest, notFound, type Permission } from '@dawat/domain';
import { OWN_TOKEN } from '@dawat/worker';
import { type RawBuilder, sql } from 'kysely';
import type { Paging } from '../core/paging.ts';
import type { GuestQuery, ListedGuest } from './schemas.ts';

type Condition = RawBuilder<boolean>;
type Sort = NonNullable<GuestQuery['sort']>;

export type StoredGuest = ListedGuest & { invitation_id: string; token: string };

export function isAmong(guestIds: string[]): Condition {
  return sql`guest.id = any(${guestIds}::uuid[])`;
}

/** The guest, if the actor holds the permission on their event. */
export async function requireGuest(
  db: Db,
  actor: Actor,
  permission: Permission,
  guestId: string,
): Promise<StoredGuest> {
  const [guest] = await findGuests(db, [guestId]);
  if (!guest) throw notFound('guest');
  authorizeOnGuest(actor, permission, guest);
  return guest;
}

/** In the order of the ids. */
export async function findGuests(db: Db, guestIds: string[]): Promise<StoredGuest[]> {
  if (guestIds.length === 0) return [];
  const rows = await db
    .selectFrom('guest')
    // The limit keeps it to a look-up for each guest, where a join might read every invitation.
    .innerJoinLateral(
      ({ selectFrom }) =>
        selectFrom('invitation')
          .innerJoin('guest_delivery', 'guest_delivery.guest_id', 'invitation.guest_id')
          .selectAll('invitation')
          .select(['delivery', 'is_marked_sent'])
          .whereRef('invitation.guest_id', '=', 'guest.id')
          .limit(1)
          .as('invitation'),
      (join) => join.onTrue(),
    )
    .select([
      'guest.id',
      'guest.event_id',
      'guest.household_id',
      'guest.name',
      'guest.email',
      'guest.phone',
      'guest.postal_address',
      'guest.preferred_locale',
      'guest.invitation_type',
      'guest.max_party_size',
      'guest.children',
      'guest.side',
      'guest.known_as',
      'guest.tags',
      'guest.note',
      'guest.source',
      'guest.inviter_id',
      'invitation.arrived',
      'invitation.id as invitation_id',
      OWN_TOKEN.as('token'),
      'invitation.status as rsvp_status',
      'invitation.is_unsure',
      'invitation.party_size',
      'invitation.opened_at',
      'invitation.answered_at',
      'invitation.delivery',
      'invitation.is_marked_sent',
    ])
    .select(({ selectFrom }) => [
      selectFrom('guest_exclusion')
        .select('exclusion')
        .whereRef('guest_id', '=', 'guest.id')
        .as('exclusion'),
    ])
    .where(isAmong(guestIds))
    .orderBy(sql`array_position(${guestIds}::uuid[], guest.id)`)
    .execute();
  return rows.map((row) => ({
    ...row,
    opened_at: row.opened_at?.toISOString() ?? null,
    answered_at: row.answered_at?.toISOString() ?? null,
  }));
}

// Each ends in the id, so that no guest falls between two pages.
const ORDERS: Record<Sort, RawBuilder<unknown>> = {
  name: sql`lower(guest.name), guest.id`,
  '-name': sql`lower(guest.name) desc, guest.id desc`,
  added: sql`guest.created_at, lower(guest.name), guest.id`,
  '-added': sql`guest.created_at desc, lower(guest.name), guest.id`,
  answered: sql`invitation.answered_at, lower(guest.name), guest.id`,
  '-answered': sql`invitation.answered_at desc nulls last, lower(guest.name), guest.id`,
};

export async function listIds(
  db: Db,
  which: Condition,
  { sort, first }: { sort: Sort; first?: Condition },
  page?: Required<Paging>,
): Promise<string[]> {
  const rows = await db
    .selectFrom('guest')
    // The planner drops this join when the order does not use it.
    .leftJoin('invitation', 'invitation.guest_id', 'guest.id')
    .select('guest.id')
    .where(which)
    .orderBy(first ? sql`${first} desc, ${ORDERS[sort]}` : ORDERS[sort])
    // A planner without statistics takes the list for shorter than a page, and sorts all of it.
    // Told no number, it reads the index in order and stops.
    .limit(sql<number | null>`(select ${page?.limit ?? null}::integer)`)
    .offset(page?.offset ?? 0)
    .execute();
  return rows.map(({ id }) => id);
}

export async function countGuests(db: Db, which: Condition): Promise<number> {
  const { count } = await db
    .selectFrom('guest')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where(which)
    .executeTakeFirstOrThrow();
  return count;
}

export async function listTagsOf(db: Db, scope: Condition): Promise<string[]> {
  const rows = await db
    .selectFrom('household')
    .select(sql<string>`unnest(tags)`.as('tag'))
    .distinct()
    .where(scope)
    .orderBy('tag')
    .execute();
  return rows.map(({ tag }) => tag);
}
