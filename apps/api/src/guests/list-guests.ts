import type { Db } from '@dawat/db';
import { type Actor, authorize, invalidFields, LIMITS } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { requireEvent } from '../events/queries.ts';
import { guestInReach } from '../events/reach.ts';
import { pageOf } from '../http/schemas.ts';
import { matchesFilters } from './filters.ts';
import { findGuests } from './queries.ts';
import type { GuestFilters, GuestQuery, ListedGuest } from './schemas.ts';
import { matchesAsTyped } from './search.ts';

const answeredAt = sql`(select answered_at from invitation where guest_id = guest.id)`;

// Each ends in the id, so that no guest falls between two pages.
const ORDERS: Record<NonNullable<GuestQuery['sort']>, RawBuilder<unknown>> = {
  name: sql`lower(guest.name), guest.id`,
  '-name': sql`lower(guest.name) desc, guest.id desc`,
  added: sql`guest.created_at, lower(guest.name), guest.id`,
  '-added': sql`guest.created_at desc, lower(guest.name), guest.id`,
  answered: sql`${answeredAt}, lower(guest.name), guest.id`,
  '-answered': sql`${answeredAt} desc nulls last, lower(guest.name), guest.id`,
};

export async function listGuests(
  db: Db,
  actor: Actor,
  query: GuestQuery,
): Promise<{ total: number; items: ListedGuest[] }> {
  authorize(actor, 'guest.look_up', query.event_id);
  const matches = db.selectFrom('guest').where(guestInReach(actor)).where(matchesFilters(query));
  const { limit, offset } = pageOf(query);
  // Ids first, so that rows before the page cost no look-up of their mail.
  const page = await matches
    .select('id')
    // A search reads every guest anyway, so it counts them in the same pass.
    .$if(Boolean(query.q), (ids) => ids.select(sql<number>`count(*) over ()`.as('total')))
    .orderBy(orderOf(query))
    .limit(limit)
    .offset(offset)
    .execute();
  const count = async (): Promise<number> =>
    (await matches.select((eb) => eb.fn.countAll<number>().as('all')).executeTakeFirstOrThrow())
      .all;
  const ids = page.map(({ id }) => id);
  const [total, items] = await Promise.all([page[0]?.total ?? count(), findGuests(db, ids)]);
  return { total, items };
}

/** Unless another order is asked for, a name as typed comes before one that only sounds like it. */
function orderOf({ q, sort = 'name' }: GuestQuery): RawBuilder<unknown> {
  return q && sort === 'name' ? sql`${matchesAsTyped(q)} desc, ${ORDERS.name}` : ORDERS[sort];
}

/** Every match or a refusal: a shortened list would leave guests uninvited unnoticed. */
export async function listGuestIds(
  db: Db,
  actor: Actor,
  eventId: string,
  filters: GuestFilters,
): Promise<string[]> {
  await requireEvent(db, actor, 'guest.view', eventId);
  const guests = await db
    .selectFrom('guest')
    .select('id')
    .where(matchesFilters({ ...filters, event_id: eventId }))
    .limit(LIMITS.selection + 1)
    .execute();
  if (guests.length > LIMITS.selection) {
    const most = LIMITS.selection.toLocaleString('en');
    const message = `More than ${most} guests match. Narrow the list with a filter, and work in parts.`;
    throw invalidFields([{ field: 'filters', message }], 'too_many_guests');
  }
  return guests.map(({ id }) => id);
}

export async function listTags(db: Db, actor: Actor, eventId?: string): Promise<string[]> {
  authorize(actor, 'guest.view', eventId);
  const rows = await db
    .selectFrom('guest')
    .select(sql<string>`unnest(tags)`.as('tag'))
    .distinct()
    .where(guestInReach(actor))
    .where(matchesFilters({ event_id: eventId }))
    .orderBy('tag')
    .execute();
  return rows.map(({ tag }) => tag);
}
