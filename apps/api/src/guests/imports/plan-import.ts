import { setImmediate as breathe } from 'node:timers/promises';
import type { RowProblem, StatedGuest } from '@dawat/guest-files';
import { changedFields } from '../../core/audit.ts';
import { isRecognisable, namesOf } from '../people/identity.ts';
import { memoryOfExport, reviseByExport } from './apply-export.ts';
import {
  giveToRelative,
  newGuest,
  type Revision,
  rememberSpellings,
  reviseByFile,
} from './apply-row.ts';
import { combineRows } from './combine-rows.ts';
import { isUnedited, matchRows } from './match-exported.ts';
import { type Match, type NamedRow, namesOfRow } from './match-guests.ts';
import type { ImportedGuest, KnownGuest } from './queries.ts';
import type { ImportDefaults, ReportRow } from './schemas.ts';

export type PlannedRow = Omit<ReportRow, 'guest' | 'key'> & { guest?: ImportedGuest };

/** What an import would do. A preview shows it, and the import writes it. */
export interface ImportPlan {
  inserts: ImportedGuest[];
  updates: KnownGuest[];
  rows: PlannedRow[];
  problems: RowProblem[];
}

/** Guests' pages are served by the same thread. */
const GUESTS_BETWEEN_BREATHS = 2_000;

export async function planImport(
  rows: NamedRow[],
  list: KnownGuest[],
  defaults: ImportDefaults,
): Promise<ImportPlan> {
  const problems = rows.flatMap((row) => row.problems);
  const plan: ImportPlan = { inserts: [], updates: [], rows: [], problems };
  // Unticked rows are matched too, or a namesake below would take their place on the list.
  const matches = matchRows(rows, list, defaults.inviter_id);
  for (const [index, match] of matches.entries()) {
    if (index % GUESTS_BETWEEN_BREATHS === 0) await breathe();
    const [first, ...repeats] = match.rows.filter(({ isUnticked }) => !isUnticked);
    if (first) planGuest(plan, { ...match, rows: [first, ...repeats] }, defaults);
    for (const row of match.rows) if (row.isUnticked) plan.rows.push(untickedRow(row, defaults));
  }
  plan.problems = plan.problems.concat(nearMatches(matches, list));
  for (const entries of [plan.rows, plan.problems]) entries.sort((a, b) => a.row - b.row);
  return plan;
}

function planGuest(plan: ImportPlan, match: Match, defaults: ImportDefaults): void {
  const { rows, known, sameAsRow } = match;
  if (known?.merged_into) {
    planMergedAway(plan, match, known);
  } else if (known && sameAsRow) {
    planRepeats(plan, rows, sameAsRow, known);
  } else {
    const { stated, problems } = combineRows(match);
    for (const problem of problems) plan.problems.push(problem);
    const guest = known
      ? planUpdate(plan, match, known, stated, defaults)
      : planInsert(plan, match, stated, defaults);
    planRepeats(plan, rows.slice(1), rows[0].row, guest);
  }
}

function planInsert(
  plan: ImportPlan,
  { rows }: Match,
  stated: StatedGuest,
  defaults: ImportDefaults,
): ImportedGuest {
  const [{ row, dawatId }] = rows;
  const guest = newGuest(rows[0], stated, defaults);
  if (dawatId && isUnedited(rows[0], 'name'))
    guest.imported_values = memoryOfExport(stated, dawatId);
  rememberSpellings(guest, rows);
  giveToRelative(guest, defaults.inviter_id);
  plan.inserts.push(guest);
  plan.rows.push({ row, outcome: 'created', changed_fields: [], guest });
  return guest;
}

function planUpdate(
  plan: ImportPlan,
  match: Match,
  known: KnownGuest,
  stated: StatedGuest,
  defaults: ImportDefaults,
): ImportedGuest {
  const [first] = match.rows;
  const { row } = first;
  const { guest, keptSeats, clashes = [] } = revise(match, known, stated);
  rememberSpellings(guest, match.rows);
  giveToRelative(guest, defaults.inviter_id);

  const changed = changedFields(known, guest);
  if (changed.length > 0) plan.updates.push(guest);
  const changed_fields = changed.filter((field) => !field.startsWith('imported_'));
  const outcome = changed_fields.length > 0 ? 'updated' : 'unchanged';
  plan.rows.push({ row, outcome, changed_fields, guest });

  const isRenamed = match.isById && !isUnedited(first, 'name');
  const asked = first.correctedName ?? (isRenamed ? first.guest.name : known.name);
  if (asked !== known.name) {
    const message = 'This guest is on the list and keeps their name. Change it there.';
    plan.problems.push({ row, field: 'name', value: asked, message });
  }
  if (keptSeats) {
    const message = `This party has accepted, so it keeps its ${known.max_party_size} seats.`;
    plan.problems.push({ row, field: 'max_party_size', value: null, message });
  }
  for (const field of clashes) {
    const message = 'The list no longer has what was exported here, so this edit is not used.';
    plan.problems.push({ row, field, value: String(stated[field]), message });
  }
  return guest;
}

function revise(
  { rows: [first], isById }: Match,
  known: KnownGuest,
  stated: StatedGuest,
): Revision {
  const { guest, dawatId } = first;
  // A row that was copied and typed over has someone else's seal.
  return dawatId?.seal && (isById || isUnedited(first, 'name'))
    ? reviseByExport(known, guest.name, stated, dawatId)
    : reviseByFile(known, guest.name, stated);
}

/** Their old row must not overwrite the guest who was kept, so a change in it is only reported. */
function planMergedAway(plan: ImportPlan, match: Match, former: KnownGuest): void {
  const { rows } = match;
  for (const { row } of rows) {
    plan.rows.push({ row, outcome: 'unchanged', changed_fields: [], guest: former });
  }
  const { guest } = revise(match, former, combineRows({ rows, known: former }).stated);
  if (changedFields(former, guest).every((field) => field.startsWith('imported_'))) return;
  const message = `This guest was merged into ${former.merged_into?.name}. Make this row's changes there.`;
  plan.problems.push({ row: rows[0].row, field: 'name', value: rows[0].guest.name, message });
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

function untickedRow(row: NamedRow, defaults: ImportDefaults): PlannedRow {
  const guest = newGuest(row, row.guest, defaults);
  return { row: row.row, outcome: 'rejected', is_unticked: true, changed_fields: [], guest };
}

/** A new guest who has the name of one whom no row matched may be them with another phone. */
function nearMatches(matches: Match[], list: KnownGuest[]): RowProblem[] {
  const matched = new Set(matches.map(({ known }) => known));
  const unmatched = list.filter((known) => !matched.has(known) && isRecognisable(known));
  if (unmatched.length === 0) return [];
  const names = new Set(unmatched.flatMap(namesOf));
  const message =
    'A guest of this name is already on the list, with other contact details. This row counts as someone else.';
  return matches
    .filter(({ known, rows }) => !known && namesOfRow(rows[0]).some((name) => names.has(name)))
    .map(({ rows: [{ row, guest }] }) => ({ row, field: 'name', value: guest.name, message }));
}
