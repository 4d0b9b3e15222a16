import type { RowOutcome } from '@dawat/domain';
import type { GuestRow, RowProblem } from '@dawat/guest-files';
import type { NamedRow } from './match-guests.ts';
import type { ImportPlan, PlannedRow } from './plan-import.ts';
import type { KnownGuest } from './queries.ts';

/** An event's share of an import. */
export interface EventPlan extends ImportPlan {
  event: { id: string; title_en: string };
  /** Those whom it had before. */
  list: KnownGuest[];
}

/** The rows that are ticked for an event, with the seats that their ticks give. */
export function rowsOfEvent(rows: GuestRow[], eventId: string): NamedRow[] {
  const named = rows.filter((row): row is NamedRow => row.guest !== null);
  return named.flatMap((row): NamedRow[] => {
    if (row.ticks && !row.ticks.has(eventId)) return [];
    const seats = row.ticks?.get(eventId);
    if (seats === undefined) return [row];
    const invitation_type = seats > 1 ? 'family' : 'single';
    return [{ ...row, guest: { ...row.guest, invitation_type, max_party_size: seats } }];
  });
}

const BY_WEIGHT: RowOutcome[] = ['rejected', 'unchanged', 'updated', 'created'];

/** Each row of the file once, under the most that it does in any event. */
export function accountForRows(
  fileRows: GuestRow[],
  plans: EventPlan[],
): { rows: PlannedRow[]; problems: RowProblem[] } {
  const planned = new Map<number, PlannedRow>();
  for (const row of plans.flatMap(({ rows }) => rows)) {
    const held = planned.get(row.row);
    planned.set(row.row, held ? together(held, row) : row);
  }

  const problems = [
    ...fileRows.flatMap((row) => (planned.has(row.row) ? [] : whyLeftOut(row))),
    ...plans.flatMap((plan) => plan.problems),
  ];
  const distinct = new Map(problems.map((problem) => [JSON.stringify(problem), problem]));
  return {
    rows: fileRows.map(({ row, ticks }) => ({
      ...(planned.get(row) ?? { row, outcome: 'rejected', changed_fields: [] }),
      ...(ticks && { event_ids: [...ticks.keys()] }),
    })),
    problems: [...distinct.values()].sort((a, b) => a.row - b.row),
  };
}

function together(one: PlannedRow, other: PlannedRow): PlannedRow {
  const lead = BY_WEIGHT.indexOf(other.outcome) > BY_WEIGHT.indexOf(one.outcome) ? other : one;
  return {
    ...lead,
    changed_fields: [...new Set([...one.changed_fields, ...other.changed_fields])],
  };
}

function whyLeftOut({ row, guest, problems }: GuestRow): RowProblem[] {
  if (!guest) return problems;
  const message = 'This row is ticked for no event.';
  return [...problems, { row, field: 'name', value: guest.name, message }];
}

export function countOutcomes(rows: PlannedRow[]): Record<RowOutcome, number> {
  const counts = { created: 0, updated: 0, unchanged: 0, rejected: 0 };
  for (const { outcome } of rows) counts[outcome] += 1;
  return counts;
}
