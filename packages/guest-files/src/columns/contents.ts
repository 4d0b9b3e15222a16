import { toAsciiDigits } from '@dawat/domain';
import { invitationTypeOf, isPlaceholder, localeOf, readCount } from '../cells/choices.ts';
import type { TableRow } from '../table.ts';

export type Content =
  | 'email'
  | 'phone'
  | 'date'
  | 'number'
  | 'serial'
  | 'preferred_locale'
  | 'invitation_type'
  | 'text';

const SAMPLE_CELLS = 50;
const DATE = /^(\d{4}-\d\d-\d\d|\d\d?[-./]\d\d?[-./]\d{4})\b(?!-)/;

/** What a cell looks like, whether or not it is valid. */
export function contentOf(cell: string): Content {
  const text = toAsciiDigits(cell.slice(0, 100));
  if (/\S@\S/.test(text)) return 'email';
  if (DATE.test(text)) return 'date';
  if (/^\W*\d([\s().+-]*\d){7}|^\d[.,]\d+e\+\d+$/i.test(text)) return 'phone';
  if (/^\d+[.)।]?$/.test(text) || typeof readCount(text) === 'number') return 'number';
  if (localeOf(text)) return 'preferred_locale';
  return invitationTypeOf(text) ? 'invitation_type' : 'text';
}

export function holdsContact({ cells }: TableRow): boolean {
  return cells.map(contentOf).some((content) => content === 'email' || content === 'phone');
}

/** The first filled cells of a column. */
export function sampleOf(rows: TableRow[], index: number): string[] {
  const sample: string[] = [];
  for (const { cells } of rows) {
    const cell = cells[index];
    if (cell && !isPlaceholder(cell) && sample.push(cell) === SAMPLE_CELLS) break;
  }
  return sample;
}

/** What most of a column's cells look like. */
export function contentOfColumn(sample: string[]): Content | undefined {
  const counts = new Map<Content, number>();
  for (const content of sample.map(contentOf)) counts.set(content, (counts.get(content) ?? 0) + 1);
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a)[0] ?? [];
  return commonest === 'number' && countsUp(sample) ? 'serial' : commonest;
}

function countsUp(sample: string[]): boolean {
  const numbers = sample.map((cell) => Number.parseInt(toAsciiDigits(cell), 10));
  const steps = numbers.filter((number, index) => number - 1 === numbers[index - 1]).length;
  return numbers.length > 3 && steps >= (numbers.length - 1) * 0.8;
}
