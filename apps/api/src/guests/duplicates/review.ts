import { type Db, type Locks, transact } from '@dawat/db';
import type { Actor } from '@dawat/domain';
import { LRUCache } from 'lru-cache';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Paging, pageOf } from '../../core/paging.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { findGuests } from '../queries.ts';
import { findPairs, type Pair } from './find-pairs.ts';
import {
  checksumCandidates,
  countOtherEvents,
  insertDistinctPair,
  listCandidates,
  listDistinctPairs,
  requirePair,
} from './queries.ts';
import type { DuplicatePair } from './schemas.ts';

/** The Guests page asks for the count after every change, and few changes touch a name or contact. */
const pairsByVersion = new LRUCache<string, Pair[]>({ max: 20 });

export async function listDuplicates(
  pool: Db,
  actor: Actor,
  eventId: string,
  paging: Paging,
): Promise<{ total: number; items: DuplicatePair[] }> {
  await requireEvent(pool, actor, 'guest.view', eventId);
  // In one snapshot, or pairs could be kept under the version of another list.
  return transact(pool, 'snapshot', async (db) => {
    const pairs = await currentPairs(db, eventId);
    const { limit, offset } = pageOf(paging);
    const page = pairs.slice(offset, offset + limit);

    const onPage = page.flatMap(({ guestIds }) => guestIds);
    const otherEvents = await countOtherEvents(db, onPage);
    const guests = (await findGuests(db, [...otherEvents.keys()])).map((guest) => ({
      ...guest,
      other_events: otherEvents.get(guest.id) ?? 0,
    }));
    const items = page.map(({ reason, guestIds }) => ({
      reason,
      guests: guests.filter(({ id }) => guestIds.includes(id)),
    }));
    return { total: pairs.length, items };
  });
}

async function currentPairs(db: Db, eventId: string): Promise<Pair[]> {
  const distinct = await listDistinctPairs(db, eventId);
  const version = `${eventId} ${distinct.size} ${await checksumCandidates(db, eventId)}`;
  const pairs =
    pairsByVersion.get(version) ?? findPairs(await listCandidates(db, eventId), distinct);
  pairsByVersion.set(version, pairs);
  return pairs;
}

export function markDistinct(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<void> {
  const locks: Locks = { named: 'households', events: [eventId], guests: guestIds };
  return inTransaction(context, locks, async (tx) => {
    await requireEvent(tx.db, actor, 'guest.edit', eventId);
    const [one, other] = await requirePair(tx.db, eventId, guestIds, 'guest_ids');
    if (!(await insertDistinctPair(tx.db, one.id, other.id))) return;
    await recordAudit(tx, actor, {
      action: 'guest.told_apart',
      eventId,
      subjectId: one.id,
      details: { other_guest_id: other.id },
    });
  });
}
