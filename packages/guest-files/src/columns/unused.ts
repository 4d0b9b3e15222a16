import { readCount } from '../cells/choices.ts';
import { type Asker, NONE } from '../questions.ts';
import type { RowProblem } from '../row-reader.ts';
import type { Table } from '../table.ts';
import { contentOf, contentOfColumn } from './contents.ts';
import { meaningOf } from './headings.ts';
import type { Column } from './layout.ts';

interface Suspicion {
  holds: string;
  field: RowProblem['field'];
  options: [field: NonNullable<Column['field']>, label: string][];
  example: string;
}

const LARGEST_SMALL_NUMBER = 30;

/** Asks about a column that no field took but that may matter. Unanswered, it is a problem. */
export function askAboutUnused(
  column: Column,
  sample: string[],
  rows: Table,
  asker: Asker,
): { field?: Column['field']; problem?: RowProblem } {
  const suspicion = suspect(column.heading ?? '', sample);
  if (!suspicion) return {};
  const { holds, field, options, example } = suspicion;
  const name = column.heading ? `The column “${column.heading}”` : `Column ${column.letter}`;
  const answer = asker.ask(
    `column:${column.letter}`,
    `${name} holds ${holds}. What are they?`,
    [[NONE, 'Not imported'], ...options],
    NONE,
  );
  if (answer) return { field: options.find(([value]) => value === answer)?.[0] };
  const row = rows.find(({ cells }) => cells.includes(example))?.number ?? 1;
  return {
    problem: { row, field, value: null, message: `${name} holds ${holds}, and is not imported.` },
  };
}

function suspect(heading: string, sample: string[]): Suspicion | undefined {
  const meaning = meaningOf(heading);
  if (meaning === 'reply' || meaning === 'serial') return undefined;
  const phones = sample.filter((cell) => contentOf(cell) === 'phone');
  if (phones[0] && phones.length * 4 >= sample.length) {
    const options: Suspicion['options'] = [['other_phone', "The guests' phones"]];
    return { holds: 'phone numbers', field: 'phone', options, example: phones[0] };
  }

  const party: Suspicion['options'] =
    meaning === 'party' ? [['party', 'Rows that share one are one household']] : [];
  const small = sample.filter((cell) => {
    const count = readCount(cell);
    return typeof count === 'number' && count <= LARGEST_SMALL_NUMBER;
  });
  const example = small.find((cell) => readCount(cell) !== 0);
  const countsRows =
    contentOfColumn(sample) === 'serial' ||
    (/^(#|)$/.test(heading) && small.every((cell, at) => readCount(cell) === at + 1));
  if (example && small.length * 2 >= sample.length && !countsRows) {
    const options: Suspicion['options'] = [
      ['max_party_size', 'Seats'],
      ['companions', 'Plus-ones'],
      ['children', 'Children'],
      ...party,
    ];
    return { holds: 'small numbers', field: 'max_party_size', options, example };
  }
  if (sample[0] && party.length > 0 && new Set(sample).size < sample.length) {
    const options: Suspicion['options'] = [...party, ['side', 'Sides'], ['tags', 'Tags']];
    return { holds: 'values that rows share', field: 'name', options, example: sample[0] };
  }
  return undefined;
}
