import type { GuestRow, RowProblem } from '@dawat/guest-files';
import { changedFields } from '../audit/record.ts';
import { editedCells, fromRelative, newGuest, remembering, revisedGuest } from './apply-row.ts';
import { combineRows } from './combine-rows.ts';
import { matchRows } from './match-exported.ts';
import { type Match, type NamedRow, namesOf, namesOfRow } from './match-guests.ts';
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
  // Unticked rows are matched too, or a namesake below would take their place on the list.
  const matches = matchRows(
    fileRows.filter((row): row is NamedRow => row.guest !== null),
    list,
    defaults.inviter_id,
  );
  for (const match of matches) {
    const [first, ...repeats] = match.rows.filter(({ isUnticked }) => !isUnticked);
    if (first) planGuest(plan, { ...match, rows: [first, ...repeats] }, defaults);
    for (const row of match.rows) if (row.isUnticked) plan.rows.push(untickedRow(row, defaults));
  }
  plan.problems = plan.problems.concat(nearMatches(matches, list));
  for (const entries of [plan.rows, plan.problems]) entries.sort((a, b) => a.row - b.row);
  return plan;
}

function planGuest(plan: ImportPlan, match: Match, defaults: ImportDefaults): void {
  const { known, sameAsRow } = match;
  if (known?.merged_into) {
    planMergedRows(plan, match, known);
    return;
  }
  if (known && sameAsRow) {
    planRepeats(plan, match.rows, sameAsRow, known);
    return;
  }
  const [first, ...repeats] = match.rows;
  const { row, correctedName, exportId } = first;
  const { name } = first.guest;
  const { stated, problems } = combineRows(match);
  for (const problem of problems) plan.problems.push(problem);

  let guest: ImportedGuest;
  if (known) {
    const revised = match.isById
      ? revisedGuest(known, known.name, editedCells(known, stated))
      : revisedGuest(known, name, stated);
    const updated = remembering(fromRelative(revised.guest, defaults.inviter_id), match.rows);
    guest = updated;
    const changed = changedFields(known, updated);
    if (changed.length > 0) plan.updates.push(updated);
    const asked = correctedName ?? (match.isById ? name : known.name);
    if (asked !== known.name) {
      const message = 'This guest is on the list and keeps their name. Change it there.';
      plan.problems.push({ row, field: 'name', value: asked, message });
    }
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
    guest = remembering(
      {
        ...newGuest(correctedName ?? name, stated, defaults),
        imported_name: name,
        imported_values: { ...stated, ...(exportId && { export_id: exportId }) },
      },
      repeats,
    );
    guest = fromRelative(guest, defaults.inviter_id);
    plan.inserts.push(guest);
    plan.rows.push({ row, outcome: 'created', changed_fields: [], guest });
  }
  planRepeats(plan, repeats, row, guest);
}

function planRepeats(
  plan: ImportPlan,
  rows: NamedRow[],
  same_as_row: number,
  guest: ImportedGuest,
): void {
  for (const { row } of rows) {
    plan.rows.push({ row, outcome: 'unchanged', changed_fields: [], same_as_row, guest });
  }
}

function untickedRow({ row, guest, correctedName }: NamedRow, defaults: ImportDefaults): ReportRow {
  const { name, ...stated } = guest;
  const shown = newGuest(correctedName ?? name, stated, defaults);
  return { row, outcome: 'rejected', is_unticked: true, changed_fields: [], guest: shown };
}

/** A new guest who has the name of one whom no row matched may be them with another phone. */
function nearMatches(matches: Match[], list: KnownGuest[]): RowProblem[] {
  const matched = new Set(matches.map(({ known }) => known));
  const unmatched = list.filter((known) => !matched.has(known) && known.source !== 'self');
  const names = new Set(unmatched.flatMap(namesOf));
  const message =
    'A guest of this name is already on the list, with other contact details. This row counts as someone else.';
  return matches
    .filter(({ known, rows }) => !known && namesOfRow(rows[0]).some((name) => names.has(name)))
    .map(({ rows: [{ row, guest }] }) => ({ row, field: 'name', value: guest.name, message }));
}
