import type { RowOutcome } from '@dawat/domain';
import { placeOf } from '@dawat/guest-files';
import type { ImportPlan } from './plan-import.ts';
import type { ReadForm } from './read-form.ts';
import type { ImportReport } from './schemas.ts';

export function reportOn(
  { file, events }: ReadForm,
  { rows, problems, questions, households }: ImportPlan,
  import_id: string | null,
): ImportReport {
  const { columns, sheet, sheets, lists } = file;
  const placed = <Item extends { row: number }>(item: Item): Item => ({
    ...item,
    ...placeOf(item.row, lists),
  });
  const changed = households.filter(({ changes }) => Object.keys(changes).length > 0);
  const created = changed.filter(({ isNew }) => isNew).length;
  return {
    import_id,
    ...count(rows.map(({ outcome }) => outcome)),
    households: { created, updated: changed.length - created },
    events: events.map(({ id, title_en }) => ({
      event_id: id,
      title: title_en,
      ...count(rows.flatMap(({ outcomes }) => outcomes[id] ?? [])),
    })),
    questions: [...file.questions, ...questions.map((one) => ({ ...one, can_wait: true }))],
    problems: [...file.problems, ...problems].sort((a, b) => a.row - b.row).map(placed),
    columns,
    skipped: file.skipped.map(placed),
    sheet,
    sheets,
    rows: rows.map((row, at) => {
      const ticks = file.rows[at]?.ticks;
      return {
        ...placed(row),
        key: row.row,
        event_ids: ticks && [...ticks.keys()],
        same_as_row: row.same_as_row && placeOf(row.same_as_row, lists).row,
      };
    }),
  };
}

function count(outcomes: RowOutcome[]): Record<RowOutcome, number> {
  const counts = { created: 0, updated: 0, unchanged: 0, rejected: 0 };
  for (const outcome of outcomes) counts[outcome] += 1;
  return counts;
}
