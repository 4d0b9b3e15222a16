import type { Db } from '@dawat/db';
import { type Actor, type SearchEntry, toSearchEntry } from '@dawat/domain';
import { LRUCache } from 'lru-cache';
import { guestInScope } from '../events/reach.ts';
import { listSearchedFields, readGuestVersion } from './queries.ts';

// No index serves a part of a word or a match across scripts, and a list is read far faster here
// than in the database. Copies are short-lived, so that an erased guest does not linger in one.
const copies = new LRUCache<string, { version: string; entries: SearchEntry[] }>({
  max: 30,
  ttl: 10 * 60_000,
  ttlAutopurge: true,
});

/** In order of name, and never out of date: any write to a guest, by anyone, ends every copy. */
export async function listSearchEntries(
  db: Db,
  eventId?: string,
  actor?: Actor,
): Promise<SearchEntry[]> {
  const scope = guestInScope(eventId, actor);
  const { sql, parameters } = scope.compile(db);
  const key = JSON.stringify([sql, parameters]);
  // Before the guests, so that a copy is at least as new as its version.
  const version = await readGuestVersion(db);
  const copy = copies.get(key);
  if (copy?.version === version) return copy.entries;

  const entries = (await listSearchedFields(db, scope)).map(toSearchEntry);
  copies.set(key, { version, entries });
  return entries;
}
