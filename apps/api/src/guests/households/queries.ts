import type { Db } from '@dawat/db';
import { type Actor, authorize, can, forbidden, notFound, type Permission } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { indexBy } from '../../core/lists.ts';
import { readPage } from '../../core/paging.ts';
import { guestInReach, householdInReach } from '../../core/reach.ts';
import { householdMatches } from '../filters.ts';
import { IMPORTED_SEATS } from '../imports/memory-queries.ts';
import { findGuests } from '../queries.ts';
import { matchesAsTyped } from '../search.ts';
import type { Timed } from '../to-do.ts';
import { membersOf } from './members.ts';
import type { Household, HouseholdQuery } from './schemas.ts';

/** For a query on `household`. */
export const MEMBERS = membersOf('household.id').as('members');

/** Each ends in the id, so that no household falls between two pages. */
function orderBy(sort: NonNullable<HouseholdQuery['sort']>, actor: Actor): RawBuilder<unknown> {
  const lastAnswer = sql`(
    select max((select answered_at from invitation where guest_id = guest.id)) from guest
    where household_id = household.id and ${guestInReach(actor)}
  )`;
  return {
    name: sql`lower(name), id`,
    '-name': sql`lower(name) desc, id desc`,
    added: sql`created_at, lower(name), id`,
    '-added': sql`created_at desc, lower(name), id`,
    answered: sql`${lastAnswer}, lower(name), id`,
    '-answered': sql`${lastAnswer} desc nulls last, lower(name), id`,
  }[sort];
}

export async function listHouseholds(
  db: Db,
  actor: Actor,
  query: Timed<HouseholdQuery>,
): Promise<{ total: number; items: Household[] }> {
  authorize(actor, 'guest.look_up', query.event_id);
  const { q, sort = 'name' } = query;
  const matches = db.selectFrom('household').where(householdMatches(query, actor));
  const order =
    q && sort === 'name'
      ? sql`${matchesAsTyped(q, 'household')} desc, ${orderBy(sort, actor)}`
      : orderBy(sort, actor);
  const { total, rows } = await readPage(query, matches, matches.select('id').orderBy(order));
  return {
    total,
    items: await findHouseholds(
      db,
      actor,
      rows.map(({ id }) => id),
    ),
  };
}

/** The household as the actor sees it, if they hold the permission and it is within their reach. */
export async function requireHousehold(
  db: Db,
  actor: Actor,
  permission: Permission,
  householdId: string,
): Promise<Household> {
  authorize(actor, permission);
  const [household] = await findHouseholds(db, actor, [householdId]);
  if (household) return household;
  const other = await db
    .selectFrom('household')
    .select('deletion_id')
    .where('id', '=', householdId)
    .executeTakeFirst();
  throw other?.deletion_id === null ? forbidden() : notFound('household');
}

export async function hasHousehold(db: Db, id: string): Promise<boolean> {
  return (await db.selectFrom('household').select('id').where('id', '=', id).execute()).length > 0;
}

/** In the order of the ids, less any beyond the actor's reach, and with nothing of hidden events. */
export async function findHouseholds(db: Db, actor: Actor, ids: string[]): Promise<Household[]> {
  const households = await db
    .selectFrom('household')
    .select(['id', 'name', 'email', 'phone', 'postal_address', 'preferred_locale', 'known_as'])
    .select(['side', 'tags', 'note', 'owner_note', 'inviter_id', 'source'])
    .select([
      MEMBERS,
      IMPORTED_SEATS.as('imported_seats'),
      sql<string[]>`array(
        select guest.id from guest join event on event.id = event_id
        where household_id = household.id and ${guestInReach(actor)} order by starts_at, event.id
      )`.as('guest_ids'),
    ])
    .where(sql<boolean>`id = any(${ids}::uuid[])`)
    .where(householdInReach(actor))
    .orderBy(sql`array_position(${ids}::uuid[], id)`)
    .execute();
  const guests = await findGuests(
    db,
    households.flatMap(({ guest_ids }) => guest_ids),
  );
  const guestsOf = indexBy(guests, ({ household_id }) => [household_id]);
  return households.map(({ guest_ids: _, ...household }) => ({
    ...household,
    owner_note: can(actor, 'household.owner_note') ? household.owner_note : null,
    guests: guestsOf.get(household.id) ?? [],
  }));
}
