import type { GuestRow, RowProblem } from '@dawat/guest-files';
import { changedFields } from '../audit/record.ts';
import { newGuest, revisedGuest } from './apply-row.ts';
import { combineRows } from './combine-rows.ts';
import { type Match, matchGuests, type NamedRow, nameKey, namesOf } from './match-guests.ts';
import { planMergedRows } from './merged-guests.ts';
import type { ImportedGuest, KnownGuest } from './queries.ts';
import type { ImportDefaults, ReportRow } from './schemas.ts';

/** What an import would do. A preview shows it, and the import writes it. */
export interface ImportPlan {
  inserts: ImportedGuest[];
  updates: KnownGuest[];
  rows: ReportRow[];
  problems: RowProblem[];
}

export function planImport(
  fileRows: GuestRow[],
  list: KnownGuest[],
  defaults: ImportDefaults,
): ImportPlan {
  const plan: ImportPlan = {
    inserts: [],
    updates: [],
    rows: fileRows
      .filter(({ guest }) => !guest)
      .map(({ row }) => ({ row, outcome: 'rejected', changed_fields: [] })),
    problems: fileRows.flatMap(({ problems }) => problems),
  };
  const matches = matchGuests(
    fileRows.filter((row): row is NamedRow => row.guest !== null),
    list,
  );
  for (const match of matches) planGuest(plan, match, defaults);
  plan.problems = plan.problems.concat(nearMatches(matches, list));
  for (const entries of [plan.rows, plan.problems]) entries.sort((a, b) => a.row - b.row);
  return plan;
}

function planGuest(plan: ImportPlan, match: Match, defaults: ImportDefaults): void {
  const { known } = match;
  if (known?.merged_into) {
    planMergedRows(plan, match, known);
    return;
  }
  const [
    {
      row,
      guest: { name },
    },
    ...repeats
  ] = match.rows;
  const { stated, problems } = combineRows(match);
  for (const problem of problems) plan.problems.push(problem);

  let guest: ImportedGuest;
  if (known) {
    const revised = revisedGuest(known, name, stated);
    guest = revised.guest;
    const changed = changedFields(known, revised.guest);
    if (changed.length > 0) plan.updates.push(revised.guest);
    if (revised.keptSeats) {
      const message = `This party has accepted, so it keeps its ${known.max_party_size} seats.`;
      plan.problems.push({ row, field: 'max_party_size', value: null, message });
    }
    const changed_fields = changed.filter((field) => !field.startsWith('imported_'));
    plan.rows.push({
      row,
      outcome: changed_fields.length > 0 ? 'updated' : 'unchanged',
      changed_fields,
      guest,
    });
  } else {
    guest = newGuest(name, stated, defaults);
    plan.inserts.push(guest);
    plan.rows.push({ row, outcome: 'created', changed_fields: [], guest });
  }
  for (const repeat of repeats) {
    plan.rows.push({
      row: repeat.row,
      outcome: 'unchanged',
      changed_fields: [],
      same_as_row: row,
      guest,
    });
  }
}

/** A new guest who has the name of one whom no row matched may be them with another phone. */
function nearMatches(matches: Match[], list: KnownGuest[]): RowProblem[] {
  const matched = new Set(matches.map(({ known }) => known));
  const names = new Set(list.filter((known) => !matched.has(known)).flatMap(namesOf));
  const message =
    'A guest of this name is already on the list, with other contact details. This row counts as someone else.';
  return matches
    .filter(({ known, rows }) => !known && names.has(nameKey(rows[0].guest.name)))
    .map(({ rows: [{ row, guest }] }) => ({ row, field: 'name', value: guest.name, message }));
}
