import { type GuestSheet, placeOf } from '@dawat/guest-files';
import { accountForRows, countOutcomes, type EventPlan } from './plan-events.ts';
import type { ImportReport } from './schemas.ts';

export function reportOn(
  file: GuestSheet,
  plans: EventPlan[],
  import_id: string | null,
): ImportReport {
  const { columns, questions, sheet, sheets, lists } = file;
  const { rows, problems } = accountForRows(file.rows, plans);
  const placed = <Item extends { row: number }>(item: Item): Item => ({
    ...item,
    ...placeOf(item.row, lists),
  });
  return {
    import_id,
    ...countOutcomes(rows),
    events: plans.map((plan) => ({
      event_id: plan.event.id,
      title: plan.event.title_en,
      ...countOutcomes(plan.rows),
    })),
    questions,
    problems: [...file.problems, ...problems].sort((a, b) => a.row - b.row).map(placed),
    columns,
    skipped: file.skipped.map(placed),
    sheet,
    sheets,
    rows: rows.map((row) => ({
      ...placed(row),
      key: row.row,
      same_as_row: row.same_as_row && placeOf(row.same_as_row, lists).row,
    })),
  };
}
