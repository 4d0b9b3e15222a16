import { type Db, transact } from '@dawat/db';
import { type Actor, authorize } from '@dawat/domain';
import type { RawBuilder } from 'kysely';
import { LRUCache } from 'lru-cache';
import { recordAudit } from '../../core/audit.ts';
import { type Context, inTransaction } from '../../core/context.ts';
import { type Paging, pageOf } from '../../core/paging.ts';
import { requireEvent } from '../../wedding/events/queries.ts';
import { findHouseholds } from '../households/queries.ts';
import { listDoubts } from '../imports/memory-queries.ts';
import { findPairs, type Pair } from './find-pairs.ts';
import {
  candidatesOf,
  checksumCandidates,
  householdsOf,
  insertDistinctPair,
  listCandidates,
  listDistinctPairs,
  requirePair,
} from './queries.ts';
import type { GuestPair, HouseholdPair } from './schemas.ts';

/** The Guests page asks for the count after every change, and few changes touch a name or contact. */
const pairsByVersion = new LRUCache<string, Pair[]>({ max: 20 });

/** Among all the households that the actor sees, or those on one event's list. */
export async function listHouseholdDuplicates(
  pool: Db,
  actor: Actor,
  { event_id, ...paging }: Paging & { event_id?: string },
): Promise<{ total: number; items: HouseholdPair[] }> {
  authorize(actor, 'guest.view');
  if (event_id) await requireEvent(pool, actor, 'guest.view', event_id);
  // In one snapshot, or pairs could be kept under the version of another list.
  return transact(pool, 'snapshot', async (db) => {
    const pairs = await currentPairs(db, candidatesOf(actor, event_id));
    const { limit, offset } = pageOf(paging);
    const page = pairs.slice(offset, offset + limit);
    const onPage = await findHouseholds(
      db,
      actor,
      page.flatMap(({ ids }) => ids),
    );
    const items = page.map(({ reason, ids }) => ({
      reason,
      households: ids.flatMap((id) => onPage.find((household) => household.id === id) ?? []),
    }));
    return { total: pairs.length, items };
  });
}

export async function listDuplicates(
  db: Db,
  actor: Actor,
  eventId: string,
  paging: Paging,
): Promise<{ total: number; items: GuestPair[] }> {
  const event_id = eventId.toLowerCase();
  const { total, items } = await listHouseholdDuplicates(db, actor, { ...paging, event_id });
  const pairs = items.map(({ reason, households }) => ({
    reason,
    guests: households.flatMap(({ guests }) =>
      guests
        .filter((guest) => guest.event_id === event_id)
        .map((guest) => ({ ...guest, other_events: guests.length - 1 })),
    ),
  }));
  return { total, items: pairs };
}

/** In each pair, the household that is best kept comes first. */
async function currentPairs(db: Db, which: RawBuilder<boolean>): Promise<Pair[]> {
  const version = await checksumCandidates(db, which);
  const known = pairsByVersion.get(version);
  if (known) return known;
  const candidates = await listCandidates(db, which);
  const ranks = new Map(candidates.map(({ id }, rank) => [id, rank]));
  const pairs = findPairs(candidates, await listDistinctPairs(db), await listDoubts(db));
  for (const { ids } of pairs) ids.sort((a, b) => (ranks.get(a) ?? 0) - (ranks.get(b) ?? 0));
  pairsByVersion.set(version, pairs);
  return pairs;
}

export function markHouseholdsDistinct(
  context: Context,
  actor: Actor,
  householdIds: string[],
  { field = 'household_ids', eventId }: { field?: string; eventId?: string } = {},
): Promise<void> {
  return inTransaction(context, { named: 'households' }, async (tx) => {
    const [one, other] = await requirePair(tx.db, actor, householdIds, field);
    if (!(await insertDistinctPair(tx.db, one.id, other.id))) return;
    await recordAudit(tx, actor, {
      action: 'household.told_apart',
      eventId,
      subjectId: one.id,
      details: { other_household_id: other.id },
    });
  });
}

export async function markDistinct(
  context: Context,
  actor: Actor,
  eventId: string,
  guestIds: string[],
): Promise<void> {
  const event = await requireEvent(context.db, actor, 'guest.edit', eventId);
  const ids = await householdsOf(context.db, event.id, guestIds);
  await markHouseholdsDistinct(context, actor, ids, { field: 'guest_ids', eventId });
}
