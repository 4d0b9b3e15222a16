import { setImmediate as breathe } from 'node:timers/promises';
import { Asker, type Question } from '@dawat/guest-files';
import { indexBy } from '../../core/lists.ts';
import { nameKey } from '../households/identity.ts';
import type { KnownHousehold } from './known-households.ts';
import type { Line } from './matching/entries.ts';
import { matchLines } from './matching/match-lines.ts';
import { isUnedited } from './matching/match-surely.ts';
import { eventsOf, type Said } from './memory.ts';
import { type HouseholdPlan, leftOut, type PlannedRow, planHousehold } from './plan-household.ts';
import type { ReadForm } from './read-form.ts';
import type { ReviewedRow } from './review-rows.ts';
import type { Settling } from './settle-values.ts';

/** What an import would do. A preview shows it, and the import writes it. */
export interface ImportPlan {
  households: HouseholdPlan[];
  /** One for each row of the file, in its order. */
  rows: PlannedRow[];
  problems: Settling['problems'];
  questions: Question[];
}

/** Guests' pages are served by the same thread. */
const HOUSEHOLDS_BETWEEN_BREATHS = 1_000;

export async function planImport(read: ReadForm, known: KnownHousehold[]): Promise<ImportPlan> {
  const { file, defaults, events, answers } = read;
  const asker = new Asker(answers);
  const lines = file.rows.flatMap((row) => lineOf(row, read) ?? []);
  await breathe();
  const { fileId, problems: doubts } = matchLines(lines, known, asker);
  const problems = [...file.rows.flatMap((row) => row.problems), ...doubts];
  const titleOf = (eventId: string): string =>
    events.find(({ id }) => id === eventId)?.title_en ?? '';
  const settling = { fileId, eventIds: events.map(({ id }) => id), asker, problems, titleOf };

  const planned = new Map<number, PlannedRow>();
  for (const line of lines.filter(({ isLeftOut }) => isLeftOut)) {
    const { row, isUnticked, said } = line;
    const message = 'This row is ticked for no event.';
    if (isUnticked) planned.set(row, { ...leftOut(line, defaults), is_unticked: true });
    else problems.push({ row, field: 'name', value: said.cells.name, message });
  }
  const households: HouseholdPlan[] = [];
  const linesOf = indexBy(lines, ({ entry, isLeftOut }) =>
    entry && !isLeftOut ? [entry.household] : [],
  );
  for (const [household, own] of linesOf) {
    if (households.length % HOUSEHOLDS_BETWEEN_BREATHS === 0) await breathe();
    const plan = planHousehold(household, own, defaults, settling);
    households.push(plan);
    for (const row of plan.rows) planned.set(row.row, row);
  }
  const rows = file.rows.map(
    ({ row }): PlannedRow =>
      planned.get(row) ?? { row, outcome: 'rejected', changed_fields: [], outcomes: {} },
  );
  return { households, rows, problems, questions: asker.questions };
}

function lineOf(row: ReviewedRow, { events, defaults, mayBeUnlisted }: ReadForm): Line | undefined {
  const { guest, ticks, dawatId, correctedName, sheet } = row;
  if (!guest) return undefined;
  const said: Said = { cells: guest, events: {} };
  for (const id of ticks?.keys() ?? events.map((event) => event.id))
    said.events[id] = ticks?.get(id) ?? null;
  if (defaults.inviter_id) said.relative_id = defaults.inviter_id;
  // A row that was copied and typed over has someone else's id and seal.
  if (dawatId && isUnedited({ dawatId, said }, 'name'))
    Object.assign(said, { export_id: dawatId.guestId, seal: dawatId.seal });
  return {
    ...row,
    said,
    names: (correctedName ? [guest.name, correctedName] : [guest.name]).map(nameKey),
    lists: [`sheet:${sheet}`, ...eventsOf(said)],
    isLeftOut: row.isUnticked || (eventsOf(said).length === 0 && !mayBeUnlisted),
  };
}
