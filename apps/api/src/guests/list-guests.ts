import type { Db } from '@dawat/db';
import { type Actor, authorize, invalidFields, LIMITS, searchList } from '@dawat/domain';
import { requireEvent } from '../events/queries.ts';
import { guestInScope } from '../events/reach.ts';
import { pageOf } from '../http/schemas.ts';
import { filterConditions, matchesFilters } from './filters.ts';
import { countGuests, findGuests, isAmong, listIds, listTagsOf } from './queries.ts';
import type { GuestFilters, GuestQuery, ListedGuest } from './schemas.ts';
import { listSearchEntries } from './search.ts';

/** For more matches than this, filtering the whole list is quicker than looking each one up. */
const MOST_LOOKED_UP = 2_000;

type GuestPage = { total: number; items: ListedGuest[] };

export async function listGuests(db: Db, actor: Actor, query: GuestQuery): Promise<GuestPage> {
  authorize(actor, 'guest.look_up', query.event_id);
  const page = pageOf(query);
  if (query.q) {
    const ids = await searchGuests(db, actor, query.q, query);
    const items = await findGuests(db, ids.slice(page.offset, page.offset + page.limit));
    return { total: ids.length, items };
  }

  const conditions = [guestInScope(query.event_id, actor), ...filterConditions(query)];
  const [total, items] = await Promise.all([
    countGuests(db, conditions),
    // Ids first, so that rows before the page cost no look-up of their mail.
    listIds(db, conditions, query.sort, page).then((ids) => findGuests(db, ids)),
  ]);
  return { total, items };
}

/** Unless another order is asked for, a name as typed comes before one that only sounds like it. */
async function searchGuests(
  db: Db,
  actor: Actor,
  typed: string,
  { event_id, sort = 'name', ...filters }: GuestQuery,
): Promise<string[]> {
  const found = searchList(await listSearchEntries(db, event_id, actor), typed).map(({ id }) => id);
  const conditions = filterConditions(filters);
  if (sort === 'name' && conditions.length === 0) return found;

  const narrowed = found.length > MOST_LOOKED_UP ? guestInScope(event_id, actor) : isAmong(found);
  const sorted = await listIds(db, [narrowed, ...conditions], sort);
  return sort === 'name' ? keepOnly(found, sorted) : keepOnly(sorted, found);
}

function keepOnly(ids: string[], keptIds: string[]): string[] {
  const kept = new Set(keptIds);
  return ids.filter((id) => kept.has(id));
}

/** Every match or a refusal: a shortened list would leave guests uninvited unnoticed. */
export async function listGuestIds(
  db: Db,
  actor: Actor,
  eventId: string,
  filters: GuestFilters,
): Promise<string[]> {
  await requireEvent(db, actor, 'guest.view', eventId);
  const matches = await matchesFilters(db, { ...filters, event_id: eventId });
  const ids = await listIds(db, [matches], 'name', { limit: LIMITS.selection + 1, offset: 0 });
  if (ids.length > LIMITS.selection) {
    const most = LIMITS.selection.toLocaleString('en');
    const message = `More than ${most} guests match. Narrow the list with a filter, and work in parts.`;
    throw invalidFields([{ field: 'filters', message }], 'too_many_guests');
  }
  return ids;
}

export async function listTags(db: Db, actor: Actor, eventId?: string): Promise<string[]> {
  authorize(actor, 'guest.view', eventId);
  return listTagsOf(db, guestInScope(eventId, actor));
}
