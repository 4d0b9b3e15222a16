import { type Db, prepare } from '@dawat/db';
import { type Actor, byName, insertByName, type SearchEntry, toSearchEntry } from '@dawat/domain';
import { type RawBuilder, sql } from 'kysely';
import { LRUCache } from 'lru-cache';
import { guestInScope } from '../events/reach.ts';
import { isAmong } from './queries.ts';

// No index serves a part of a word or a match across scripts, so each process searches a copy.
interface Copy {
  /** The entries hold at least every write that this database snapshot saw. */
  snapshot: string;
  entries: SearchEntry[];
}

/** Well inside the hour that `guest_write` covers, and short, so that an erased guest does not linger. */
const COPY_LIFE_MS = 10 * 60_000;

const copiesByPool = new WeakMap<Db, LRUCache<string, Copy>>();

/** In order of name, and never out of date: whoever was written since the last search is read again. */
export async function listSearchEntries(
  db: Db,
  eventId?: string,
  actor?: Actor,
): Promise<SearchEntry[]> {
  const scope = guestInScope(eventId, actor);
  // What a transaction sees may be rolled back.
  if (db.isTransaction) return readEntries(db, scope);

  const copies = copiesOf(db);
  const { sql: text, parameters } = scope.compile(db);
  const key = JSON.stringify([text, parameters]);
  const copy = copies.get(key);
  const [writes] = await findWritesSince(db, copy?.snapshot ?? null);
  if (!writes) throw new Error('The database gave no snapshot.');
  const entries = copy
    ? await readAgain(db, scope, copy.entries, writes.guest_ids)
    : await readEntries(db, scope);
  copies.set(key, { snapshot: writes.snapshot, entries });
  return entries;
}

function copiesOf(db: Db): LRUCache<string, Copy> {
  const copies =
    copiesByPool.get(db) ??
    new LRUCache({
      max: 30,
      ttl: COPY_LIFE_MS,
      noUpdateTTL: true,
      ttlAutopurge: true,
      // Its usual clock stands still while a laptop sleeps, and that of `guest_write` does not.
      perf: Date,
      ttlResolution: 0,
    });
  copiesByPool.set(db, copies);
  return copies;
}

async function readAgain(
  db: Db,
  scope: RawBuilder<boolean>,
  entries: SearchEntry[],
  guestIds: string[],
): Promise<SearchEntry[]> {
  if (guestIds.length === 0) return entries;
  const written = new Set(guestIds);
  const fresh = await readEntries(db, sql`${isAmong(guestIds)} and (${scope}) is true`);
  const kept = entries.filter(({ id }) => !written.has(id));
  for (const entry of fresh) insertByName(kept, entry);
  return kept;
}

async function readEntries(db: Db, which: RawBuilder<boolean>): Promise<SearchEntry[]> {
  const guests = await db
    .selectFrom('guest')
    .select(['id', 'name', 'known_as', 'email', 'phone', 'note', 'tags'])
    .where(which)
    .execute();
  return guests.map(toSearchEntry).sort(byName);
}

const findWritesSince = prepare((db, snapshot: string | null) =>
  db.selectNoFrom([
    sql<string>`pg_current_snapshot()`.as('snapshot'),
    sql<string[]>`array(
      select distinct unnest(guest_ids) from guest_write
      where not pg_visible_in_snapshot(transaction_id, ${snapshot})
    )`.as('guest_ids'),
  ]),
);
