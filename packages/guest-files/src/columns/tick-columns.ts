import { markOf } from '../cells/marks.ts';
import { eventNamedBy, type NamedEvent } from './ceremonies.ts';
import type { SeenColumn } from './fields.ts';
import { meaningOf } from './headings.ts';

/** The event of each column whose heading names one and whose cells are mostly marks. */
export function suggestEvents(columns: SeenColumn[], events: NamedEvent[]): (string | undefined)[] {
  const suggested = columns.map(({ heading, sample }) => {
    // An export's column of answers to a question, which may well name a ceremony.
    if (meaningOf(heading ?? '') === 'reply') return undefined;
    const unclear = sample.filter((cell) => markOf(cell) === 'unclear');
    return unclear.length * 2 > sample.length ? undefined : eventNamedBy(heading, events)?.id;
  });
  // Columns that nobody has begun to fill in would leave every row out.
  const isInUse = columns.some(({ sample }, index) => suggested[index] && sample.length > 0);
  return isInUse ? suggested : [];
}
