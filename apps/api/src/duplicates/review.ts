import type { Db } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { requireEvent } from '../events/queries.ts';
import { findGuests } from '../guests/queries.ts';
import { type Paging, pageOf } from '../http/schemas.ts';
import { findPairs } from './find-pairs.ts';
import {
  countOtherEvents,
  insertDistinctPair,
  listCandidates,
  listDistinctPairs,
  lockPair,
} from './queries.ts';
import type { DuplicatePair } from './schemas.ts';

export async function listDuplicates(
  db: Db,
  actor: Actor,
  eventId: string,
  paging: Paging,
): Promise<{ total: number; items: DuplicatePair[] }> {
  await requireEvent(db, actor, 'guest.view', eventId);
  const candidates = await listCandidates(db, eventId);
  const pairs = findPairs(candidates, await listDistinctPairs(db, eventId));
  const { limit, offset } = pageOf(paging);
  const page = pairs.slice(offset, offset + limit);

  const onPage = new Set(page.flatMap(({ guestIds }) => guestIds));
  const ids = candidates.map(({ id }) => id).filter((id) => onPage.has(id));
  const otherEvents = await countOtherEvents(db, ids);
  const guests = (await findGuests(db, ids)).map((guest) => ({
    ...guest,
    other_events: otherEvents.get(guest.id) ?? 0,
  }));
  const items = page
    .map(({ reason, guestIds }) => ({
      reason,
      guests: guests.filter(({ id }) => guestIds.includes(id)),
    }))
    // One of them may have been deleted since the first query.
    .filter((pair) => pair.guests.length === 2);
  return { total: pairs.length, items };
}

export function markDistinct(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<void> {
  return inTransaction(context, async (tx) => {
    await requireEvent(tx.db, actor, 'guest.edit', eventId, 'exclusive');
    const [one, other] = await lockPair(tx.db, eventId, guestIds, 'guest_ids');
    if (!(await insertDistinctPair(tx.db, one.id, other.id))) return;
    await recordAudit(tx, actor, {
      action: 'guest.told_apart',
      eventId,
      subjectId: one.id,
      details: { other_guest_id: other.id },
    });
  });
}
