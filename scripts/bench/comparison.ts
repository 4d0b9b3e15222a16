import { formatNumber, formatSamples, median, printTable, type Samples } from './figures.ts';

export interface Comparison {
  work: string;
  ours: Samples;
  peer: string;
  theirs: Samples;
  /** Bounds on our median over theirs. */
  target?: { atLeast?: number; atMost?: number };
  /** A promise was broken along the way, so the target is missed whatever the ratio. */
  isBroken?: boolean;
}

export function printComparisons(comparisons: Comparison[]): void {
  printTable(
    ['Work', 'Dawat', 'Peer', "Peer's figure", 'Ratio', 'Target', 'Met'],
    comparisons.map(({ work, ours, peer, theirs, isBroken, target: { atLeast, atMost } = {} }) => {
      const ratio = median(ours) / median(theirs);
      const isMet =
        !isBroken && ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Number.POSITIVE_INFINITY);
      const target = [atLeast && `≥ ${atLeast}`, atMost && `≤ ${atMost}`]
        .filter(Boolean)
        .join(', ');
      return [
        work,
        formatSamples(ours),
        peer,
        formatSamples(theirs),
        formatNumber(ratio),
        target,
        target && (isMet ? 'yes' : '**no**'),
      ];
    }),
  );
}
