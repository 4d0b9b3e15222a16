import type { Row } from '@dawat/db';
import { indexBy } from '../../core/lists.ts';
import { contactsOf, hasContact, identityKeys, isRecognisable } from '../households/identity.ts';
import { type Addressee, readName, soundsOf } from './names.ts';

/** The likeliest first. */
export const PAIR_REASONS = [
  'similar_name',
  'self_registered',
  'same_name',
  'unsure_import',
] as const;
type PairReason = (typeof PAIR_REASONS)[number];

export type Candidate = Pick<Row<'household'>, 'id' | 'name' | 'phone' | 'email' | 'source'>;

export interface Pair {
  reason: PairReason;
  ids: [string, string];
}

/** The keys under which a guest can be found, and those under which their double would be. */
interface Keys {
  held: string[];
  sought: Partial<Record<PairReason, string[]>>;
}

const COMPATIBLE: Record<Addressee, Addressee[]> = {
  man: ['man', 'either'],
  woman: ['woman', 'either'],
  either: ['either', 'man', 'woman'],
};

export function pairKey(ids: string[]): string {
  return ids.toSorted().join();
}

/**
 * Each guest's likeliest double, other than the `distinct` pairs. Guests meet through keys and are
 * never compared, so neither the work nor the number of pairs grows faster than the list.
 * Then the `doubts` that imports left.
 */
export function findPairs(
  guests: Candidate[],
  distinct: ReadonlySet<string>,
  doubts: Pair['ids'][] = [],
): Pair[] {
  const shared = sharedContacts(guests);
  const keyed = guests.map((guest) => ({ id: guest.id, ...keysOf(guest, shared) }));
  const holders = indexBy(keyed, ({ held }) => held);

  function findDouble(id: string, keys: string[] = []): string | undefined {
    for (const key of keys) {
      const found = holders
        .get(key)
        ?.find((other) => other.id !== id && !distinct.has(pairKey([id, other.id])));
      if (found) return found.id;
    }
    return undefined;
  }

  const pairs: Pair[] = [];
  const paired = new Set<string>();
  for (const reason of PAIR_REASONS) {
    for (const { id, sought } of keyed) {
      const double = paired.has(id) ? undefined : findDouble(id, sought[reason]);
      if (!double) continue;
      pairs.push({ reason, ids: [id, double] });
      paired.add(id).add(double);
    }
  }
  const present = new Set(guests.map(({ id }) => id));
  const offered = new Set(pairs.map(({ ids }) => pairKey(ids)));
  for (const ids of doubts) {
    const key = pairKey(ids);
    if (ids[0] === ids[1] || distinct.has(key) || offered.has(key)) continue;
    if (ids.every((id) => present.has(id))) pairs.push({ reason: 'unsure_import', ids });
    offered.add(key);
  }
  return pairs;
}

function keysOf(guest: Candidate, shared: ReadonlySet<string>): Keys {
  const name = readName(guest.name);
  const contacts = contactsOf(guest).filter((contact) => shared.has(contact));
  const { whole = [], shorter = [] } = contacts.length > 0 ? soundsOf(name) : {};
  const addressed = (keys: string[], addressees: Addressee[]): string[] =>
    keys.flatMap((key) => addressees.map((addressee) => `${addressee}\n${key}`));

  // Whole names come first, whichever contact they share.
  const soundAlikes = [...identityKeys(whole, contacts), ...identityKeys(shorter, contacts)];
  const spelling = name.words.join(' ');
  const compatible = COMPATIBLE[name.addressee];
  const isSelf = !isRecognisable(guest);
  return {
    held: [
      ...addressed([spelling, ...identityKeys(whole, contacts)], [name.addressee]),
      ...(isSelf ? [] : contacts),
    ],
    sought: {
      similar_name: addressed(soundAlikes, compatible),
      self_registered: isSelf ? contacts : [],
      same_name: hasContact(guest) ? [] : addressed([spelling], compatible),
    },
  };
}

function sharedContacts(guests: Candidate[]): Set<string> {
  const seen = new Set<string>();
  const shared = new Set<string>();
  for (const contact of guests.flatMap(contactsOf))
    (seen.has(contact) ? shared : seen).add(contact);
  return shared;
}
