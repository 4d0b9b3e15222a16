import type { Db } from '@dawat/db';
import { type Actor, authorize, invalidFields, LIMITS } from '@dawat/domain';
import { pageOf } from '../core/paging.ts';
import { requireEvent } from '../wedding/events/queries.ts';
import { householdMatches, matchesFilters } from './filters.ts';
import { countGuests, findGuests, listIds, listTagsOf } from './queries.ts';
import type { GuestFilters, GuestQuery, ListedGuest } from './schemas.ts';
import { matchesAsTyped } from './search.ts';
import type { Timed } from './to-do.ts';

type GuestPage = { total: number; items: ListedGuest[] };

export async function listGuests(
  db: Db,
  actor: Actor,
  query: Timed<GuestQuery>,
): Promise<GuestPage> {
  authorize(actor, 'guest.look_up', query.event_id);
  const matches = matchesFilters(query, actor);
  const { q, sort = 'name' } = query;
  const order = { sort, first: q && sort === 'name' ? matchesAsTyped(q) : undefined };
  const [total, items] = await Promise.all([
    countGuests(db, matches),
    // Ids first, so that rows before the page cost no look-up of their mail.
    listIds(db, matches, order, pageOf(query)).then((ids) => findGuests(db, ids)),
  ]);
  return { total, items };
}

/** Every match or a refusal: a shortened list would leave guests uninvited unnoticed. */
export async function listGuestIds(
  db: Db,
  actor: Actor,
  eventId: string,
  filters: Timed<GuestFilters>,
): Promise<string[]> {
  await requireEvent(db, actor, 'guest.view', eventId);
  const matches = matchesFilters({ ...filters, event_id: eventId });
  const ids = await listIds(
    db,
    matches,
    { sort: 'name' },
    { limit: LIMITS.selection + 1, offset: 0 },
  );
  return wholeOrRefuse(ids, 'guests');
}

export function wholeOrRefuse(ids: string[], what: 'guests' | 'households'): string[] {
  if (ids.length > LIMITS.selection) {
    const most = LIMITS.selection.toLocaleString('en');
    const message = `More than ${most} ${what} match. Narrow the list with a filter, and work in parts.`;
    throw invalidFields([{ field: 'filters', message }], 'too_many_guests');
  }
  return ids;
}

export async function listTags(db: Db, actor: Actor, eventId?: string): Promise<string[]> {
  authorize(actor, 'guest.view', eventId);
  return listTagsOf(db, householdMatches({ event_id: eventId }, actor));
}
