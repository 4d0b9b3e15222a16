import { indexBy } from '../../../core/lists.ts';
import { contactsOf, hasContact, type Identity, nameKey } from '../../households/identity.ts';
import type { KnownHousehold } from '../known-households.ts';
import type { ImportRecord, Said } from '../memory.ts';
import type { ReviewedRow } from '../review-rows.ts';

/** A row that has a name. */
export interface Line extends ReviewedRow {
  said: Said;
  /** The file's spelling and any correction of it, as they compare. */
  names: string[];
  /** Its sheet and its events. Two lines on one list are the same household only by a contact. */
  lists: string[];
  /** Unticked, or for no event. It is matched all the same, or a namesake would take its place. */
  isLeftOut: boolean;
  entry?: Entry;
}

/** Someone whom a line may be. A household has one entry, and one more for each merged into it. */
export interface Entry {
  household: KnownHousehold;
  mergedFrom: string | null;
  records: ImportRecord[];
  /** All that it has ever had. */
  names: string[];
  contacts: string[];
  /** It has no contact, or once had none. */
  isBare: boolean;
  /** The lists on which a line of this file is already this entry. */
  taken: Set<string>;
  /** Set if the household is new. */
  firstLine?: Line;
  /** Those that a new household may be, about which nobody answered. */
  doubts?: Entry[];
}

export function entriesOf(household: KnownHousehold): Entry[] {
  const groups = indexBy<ImportRecord, string | null>(household.records, (one) => [
    one.merged_from,
  ]);
  return [...new Set([null, ...groups.keys()])].map((mergedFrom) => {
    const records = groups.get(mergedFrom) ?? [];
    const identities: Identity[] = rowsOf(records).map(({ cells }) => cells);
    if (!mergedFrom) identities.push(household.values as Identity);
    return { ...knownBy(identities), household, mergedFrom, records, taken: new Set() };
  });
}

export function knownBy(identities: Identity[]): Pick<Entry, 'names' | 'contacts' | 'isBare'> {
  return {
    names: [...new Set(identities.map(({ name }) => nameKey(name)))],
    contacts: [...new Set(identities.flatMap(contactsOf))],
    isBare: !identities.every(hasContact),
  };
}

export function rowsOf(records: ImportRecord[]): Said[] {
  return records.flatMap(({ said }) => said);
}

export function assign(lines: Line[], entry: Entry): void {
  for (const line of lines) {
    line.entry = entry;
    for (const list of line.lists) entry.taken.add(list);
  }
}

export function isFree({ taken }: Entry, lines: Line[]): boolean {
  return !lines.some(({ lists }) => lists.some((list) => taken.has(list)));
}

/** Finds entries by key that are still free for some lines, without passing a taken one twice. */
export class Pool {
  private readonly index: Map<string, Entry[]>;
  /** By key and lists: how many of the key's entries were looked at, and those of them that fitted. */
  private readonly searches = new Map<string, { seen: number; fitting: Entry[] }>();

  /** What `fits` says may depend on the lines' lists, and on nothing else of theirs. */
  constructor(
    entries: Entry[],
    private readonly keysOf: (entry: Entry) => string[],
    private readonly fits: (entry: Entry, lines: Line[]) => boolean = () => true,
  ) {
    this.index = indexBy(entries, (entry) => [...new Set(keysOf(entry))]);
  }

  add(entry: Entry): void {
    for (const key of this.keysOf(entry))
      if (!this.index.get(key)?.push(entry)) this.index.set(key, [entry]);
  }

  /** The first few, in the order in which they were given. */
  find(keys: string[], lines: Line[], most: number): Entry[] {
    const found = keys.flatMap((key) => {
      const held = this.index.get(key);
      if (!held) return [];
      const id = `${key}\n${[...new Set(lines.flatMap(({ lists }) => lists))]}`;
      const search = this.searches.get(id) ?? { seen: 0, fitting: [] };
      this.searches.set(id, search);
      search.fitting = search.fitting.filter((entry) => isFree(entry, lines));
      while (search.fitting.length < most && search.seen < held.length) {
        const entry = held[search.seen++] as Entry;
        if (isFree(entry, lines) && this.fits(entry, lines)) search.fitting.push(entry);
      }
      return search.fitting;
    });
    return [...new Set(found)].slice(0, most);
  }
}
