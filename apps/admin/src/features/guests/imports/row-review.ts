import type { Choices } from './upload.ts';

/** What the admin has decided about rows. It is shown at once, ahead of the next preview. */
export interface RowReview {
  isTicked(row: number): boolean;
  tick(rows: number[], isTicked: boolean): void;
  correctionOf(row: number): string | undefined;
  /** A blank name brings back the file's. */
  correct(row: number, name: string): void;
}

export function rowReview(
  review: Choices['review'],
  onChange: (review: Choices['review']) => void,
): RowReview {
  const unticked = new Set(review.unticked);
  return {
    isTicked: (row) => !unticked.has(row),
    tick(rows, isTicked) {
      const next = new Set(unticked);
      for (const row of rows) next[isTicked ? 'delete' : 'add'](row);
      onChange({ ...review, unticked: [...next] });
    },
    correctionOf: (row) => review.names?.[row],
    correct(row, name) {
      const { [row]: _earlier, ...others } = review.names ?? {};
      onChange({ ...review, names: name.trim() ? { ...others, [row]: name } : others });
    },
  };
}
