import { LIMITS } from '@dawat/domain';
import { type Mark, markOf } from './cells/marks.ts';
import { shorten } from './cells/text.ts';
import { isShareOfSeats } from './columns/headings.ts';
import type { Column } from './columns/layout.ts';
import type { Asker } from './questions.ts';
import type { GuestRow } from './read-row.ts';
import type { TableRow } from './table.ts';

/** How the author of a sheet uses the marks that can be read two ways. */
interface Habits {
  yes: Set<Mark>;
  countsSeats: boolean;
  /** An `x` stands beside real ticks, and nobody has said what it means. */
  isXInDoubt: boolean;
}

/** A function that adds a row's ticks to what was read of it, if the sheet has tick columns. */
export function tickReader(
  rows: TableRow[],
  columns: Column[],
  asker: Asker,
): (read: GuestRow, row: TableRow) => GuestRow {
  const ticked = columns.flatMap(({ event_id, heading, letter }, index) =>
    event_id ? [{ event_id, index, label: heading ?? `column ${letter}` }] : [],
  );
  if (ticked.length === 0) return (read) => read;
  const { marks, habits } = survey(
    rows,
    ticked.map(({ index }) => index),
    asker,
  );
  // In an export, even a column of ones holds seats.
  const countsSeats = habits.countsSeats || columns.some(({ field }) => field === 'export_id');

  return (read, { number, cells }) => {
    const ticks: GuestRow['ticks'] = new Map();
    const problems = [...read.problems];
    for (const { event_id, index, label } of ticked) {
      const cell = cells[index] ?? '';
      const mark = marks.get(cell) ?? 'no';
      if (mark === 'x' && habits.isXInDoubt) {
        const message = `Beside real ticks this may mean yes or no. It counts as ${habits.yes.has('x') ? 'a' : 'no'} tick for ${label}.`;
        problems.push({ row: number, field: 'events', value: cell, message });
      }
      if (mark === 'unclear') {
        const message = `This is neither yes, no nor a number of seats, so it is no tick for ${label}.`;
        problems.push({ row: number, field: 'events', value: shorten(cell), message });
      } else if (typeof mark === 'number' || habits.yes.has(mark)) {
        const seats = typeof mark === 'number' && countsSeats ? mark : undefined;
        const held = ticks.get(event_id);
        // "Holud (Adults)" and "Holud (Children)" make one party.
        const isShare = held && seats && isShareOfSeats(label);
        ticks.set(event_id, isShare ? Math.min(held + seats, LIMITS.seats) : (held ?? seats));
      }
    }
    return { ...read, ticks, problems };
  };
}

function survey(
  rows: TableRow[],
  indexes: number[],
  asker: Asker,
): { marks: Map<string, Mark>; habits: Habits } {
  const marks = new Map<string, Mark>();
  const uses = new Map<Mark, number>();
  for (const { cells } of rows) {
    for (const index of indexes) {
      const cell = cells[index] ?? '';
      const mark = marks.get(cell) ?? markOf(cell);
      marks.set(cell, mark);
      uses.set(mark, (uses.get(mark) ?? 0) + 1);
    }
  }
  return { marks, habits: habitsOf(uses, asker) };
}

function habitsOf(uses: Map<Mark, number>, asker: Asker): Habits {
  const numbers = [...uses.keys()].filter((mark) => typeof mark === 'number');
  const hasPlainYes = uses.has('yes') || numbers.length > 0;
  const yes = new Set<Mark>(['yes']);
  if (!hasPlainYes) yes.add('cross');
  const isAsked = hasPlainYes && uses.has('x');
  const answer = isAsked
    ? asker.ask('x', 'Some cells have an “x”, and others a tick. What does the “x” mean?', [
        ['yes', 'Invited'],
        ['no', 'Not invited'],
      ])
    : 'yes';
  // For a script that gives no answer, an x says no if it is the usual way of not saying yes.
  if (answer ? answer === 'yes' : (uses.get('x') ?? 0) < (uses.get('no') ?? 0)) yes.add('x');
  // A sheet of ones and zeros says who comes, not that each comes alone.
  return { yes, countsSeats: numbers.some((seats) => seats > 1), isXInDoubt: !answer };
}
