import { isAsExported } from '@dawat/guest-files';
import { hasContact, isRecognisable, namesOf } from '../people/identity.ts';
import { type Match, matchGuests, type NamedRow, namesOfRow } from './match-guests.ts';
import type { KnownGuest } from './queries.ts';

type Fit = (row: NamedRow, known: KnownGuest) => boolean;

// An id alone proves nothing: people copy a row and type someone else over it.
const FITS: Fit[] = [
  (row, known) => fitsName(row, known) && fitsContacts(row, known),
  fitsName,
  fitsContacts,
];

/** Says who is the same guest: by the ids in a file that Dawat exported, and else as for any file. */
export function matchRows(rows: NamedRow[], list: KnownGuest[], relativeId?: string): Match[] {
  const byId = new Map<string, KnownGuest>();
  for (const known of list) byId.set(known.imported_values?.export_id ?? known.id, known);
  // A guest's own id comes before one that another guest remembers.
  for (const known of list) byId.set(known.id, known);
  const exact = new Map<KnownGuest, NamedRow>();
  const rest = new Set(rows);
  for (const fits of FITS) {
    for (const row of rest) {
      const known = row.dawatId && byId.get(row.dawatId.guestId);
      if (!known || exact.has(known) || !fits(row, known)) continue;
      exact.set(known, row);
      rest.delete(row);
    }
  }
  const others = matchGuests(
    [...rest],
    list.filter((known) => isRecognisable(known) && !exact.has(known)),
    relativeId,
  );
  return [
    ...[...exact].map(([known, row]): Match => ({ rows: [row], known, isById: true })),
    ...joinRepeats(others, exact).flatMap(partTwins),
  ].sort((a, b) => a.rows[0].row - b.rows[0].row);
}

export function isUnedited(
  { guest, dawatId }: NamedRow,
  field: 'name' | 'phone' | 'email',
): boolean {
  return dawatId !== undefined && isAsExported(dawatId, field, guest[field]);
}

function fitsName(row: NamedRow, known: KnownGuest): boolean {
  return isUnedited(row, 'name') || namesOfRow(row).some((name) => namesOf(known).includes(name));
}

function fitsContacts(row: NamedRow, known: KnownGuest): boolean {
  return (['phone', 'email'] as const).every(
    (field) => isUnedited(row, field) || (row.guest[field] ?? null) === known[field],
  );
}

/** Someone typed again at the foot of an export is still the guest whose own row stands above. */
function joinRepeats(matches: Match[], exact: Map<KnownGuest, NamedRow>): Match[] {
  if (exact.size === 0) return matches;
  const unknown = matches.filter(({ known }) => !known).map(({ rows }) => rows[0]);
  const typed = unknown.filter(({ guest }) => hasContact(guest));
  const found = new Map<NamedRow, KnownGuest | undefined>();
  for (const { rows, known } of matchGuests(typed, [...exact.keys()].filter(isRecognisable)))
    found.set(rows[0], known);
  return matches.map((match) => {
    const known = found.get(match.rows[0]);
    return known ? { ...match, known, sameAsRow: exact.get(known)?.row } : match;
  });
}

/** Two guests of one name and phone who were exported as two stay two. */
function partTwins(match: Match): Match[] {
  if (match.rows.length === 1 || match.isAmbiguous || match.sameAsRow) return [match];
  const [first, ...later] = match.rows;
  const ids = new Set([undefined, match.rows.find(({ dawatId }) => dawatId)?.dawatId?.guestId]);
  const own: Match = { ...match, rows: [first] };
  const twins: Match[] = [];
  for (const row of later) {
    if (ids.has(row.dawatId?.guestId)) own.rows.push(row);
    else twins.push({ rows: [row] });
    ids.add(row.dawatId?.guestId);
  }
  return [own, ...twins];
}
