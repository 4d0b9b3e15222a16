import { indexBy } from '../../core/lists.ts';
import {
  type Contacts,
  contactsOf,
  hasContact,
  identityKeys,
  nameKey,
  namesOf,
} from '../people/identity.ts';
import type { ImportMemory, KnownGuest } from './queries.ts';
import type { ReviewedRow } from './review-rows.ts';

export type NamedRow = ReviewedRow & { guest: NonNullable<ReviewedRow['guest']> };

/** The rows that are one guest, in the file's order, and that guest if they are on the list. */
export interface Match {
  rows: [NamedRow, ...NamedRow[]];
  known?: KnownGuest;
  /** The list already has several guests who share this name and a contact. */
  isAmbiguous?: boolean;
  /** The row is this guest's own in an export. */
  isById?: boolean;
  /** The guest's own row in an export, which these rows only repeat. */
  sameAsRow?: number;
}

/** Says who is the same guest. The order of the rows makes no difference to it. */
export function matchGuests(rows: NamedRow[], list: KnownGuest[], relativeId?: string): Match[] {
  const byContact = matchByContact(
    rows.filter(({ guest }) => hasContact(guest)),
    list,
  );
  const taken = new Set(byContact.map(({ known }) => known));
  // A contact that was added here does not hide a guest from the file that had none.
  const free = list.filter(
    (known) =>
      !taken.has(known) && !(hasContact(known) && hasContact(known.imported_values ?? known)),
  );
  const byName = matchByName(
    rows.filter(({ guest }) => !hasContact(guest)),
    free.filter((known) => isFrom(known, relativeId)),
  );
  return [...byContact, ...byName].sort((a, b) => a.rows[0].row - b.rows[0].row);
}

/** Two relatives may each have a "Driver". A guest who was reassigned is still their first file's. */
function isFrom({ inviter_id, imported_values }: KnownGuest, relativeId?: string): boolean {
  if ((inviter_id ?? undefined) === relativeId) return true;
  return imported_values !== null && imported_values.relative_id === relativeId;
}

export function namesOfRow({ guest, correctedName }: NamedRow): string[] {
  return (correctedName ? [guest.name, correctedName] : [guest.name]).map(nameKey);
}

/** The same name with the same phone or address, directly or through another row. */
function matchByContact(rows: NamedRow[], list: KnownGuest[]): Match[] {
  const keys = new Map<NamedRow | KnownGuest, string[]>();
  for (const known of list) {
    // A contact that was corrected here does not hide a guest from the file that has the old one.
    const contacts = new Set([...contactsOf(known), ...contactsOf(known.imported_values ?? {})]);
    keys.set(known, identityKeys(namesOf(known), [...contacts]));
  }
  for (const row of rows) keys.set(row, identityKeys(namesOfRow(row), contactsOf(row.guest)));
  const holders = indexBy([...keys.keys()], (holder) => keys.get(holder) ?? []);

  const seen = new Set<NamedRow | KnownGuest>();
  return rows.flatMap((first) => {
    if (seen.has(first)) return [];
    // A set's iterator also visits what is added on the way.
    const linked = new Set<NamedRow | KnownGuest>([first]);
    for (const member of linked) {
      seen.add(member);
      for (const key of keys.get(member) ?? []) {
        for (const holder of holders.get(key)?.splice(0) ?? []) linked.add(holder);
      }
    }
    const same = [...linked].filter((member) => 'row' in member).sort((a, b) => a.row - b.row);
    const known = [...linked].filter((member) => 'id' in member);
    return known.length > 1
      ? shareOut(same, known)
      : [{ rows: same as Match['rows'], known: known[0] }];
  });
}

/** Gives each row to the one of several linked guests that it fits best. */
function shareOut(rows: NamedRow[], candidates: KnownGuest[]): Match[] {
  const fits = ({ phone, email }: Contacts): string[] =>
    [`${phone ?? ''} ${email ?? ''}`, phone, email].filter((key) => typeof key === 'string');
  const index = indexBy(candidates, fits);
  const isAmbiguous = candidates.filter(({ merged_into }) => !merged_into).length > 1;
  const bestFor = ({ guest }: NamedRow): KnownGuest | undefined =>
    fits(guest)
      .map((key) => index.get(key)?.[0])
      .find(Boolean) ?? candidates[0];
  return [...indexBy(rows, (row) => [bestFor(row)])].map(([known, same]) => ({
    rows: same as Match['rows'],
    known,
    isAmbiguous,
  }));
}

/** Without a contact, each row takes one guest of its name: two drivers stay two. */
function matchByName(rows: NamedRow[], list: KnownGuest[]): Match[] {
  if (rows.length === 0) return [];
  const matches: Match[] = rows.map((row) => ({ rows: [row] }));
  const taken = new Set<KnownGuest>();
  // Rows that read as they did last time go first, so that namesakes do not swap details.
  for (const detailsOf of [fingerprint, (): string => '']) {
    const index = indexBy(list.toReversed(), (known) =>
      namesOf(known).map((name) => name + detailsOf(known.imported_values ?? {})),
    );
    for (const match of matches) {
      const [row] = match.rows;
      const namesakes = namesOfRow(row).map((name) => index.get(name + detailsOf(row.guest)));
      const candidates = namesakes.find((guests) => guests?.length) ?? [];
      while (!match.known && candidates.length > 0) {
        const candidate = candidates.pop() as KnownGuest;
        if (!taken.has(candidate)) match.known = candidate;
        taken.add(candidate);
      }
    }
  }
  return matches;
}

function fingerprint(memory: ImportMemory): string {
  const {
    name: _name,
    export_id: _id,
    export_edits: _edits,
    spellings: _spellings,
    relative_id: _from,
    ...stated
  } = memory;
  return JSON.stringify(stated, Object.keys(stated).sort());
}
