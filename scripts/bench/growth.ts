import { formatNumber, formatSamples, median, type Samples } from './figures.ts';

export interface Aim {
  aimMs: number;
  /** Whether it works on every row, and so may cost twelve times as much for ten times the rows. */
  isOnAllRows?: boolean;
}

export const SIZE_HEADINGS = ['1,500', '15,000', 'Growth'];
export const GROWTH_HEADINGS = [
  ...SIZE_HEADINGS,
  ...SIZE_HEADINGS.map((size) => `${size}, analysed`),
];

/** The cells under `SIZE_HEADINGS`, with each miss in bold. */
export function formatGrowth(
  { aimMs, isOnAllRows }: Aim,
  small: Samples,
  large: Samples,
): string[] {
  const growth = median(large) / median(small);
  const mark = (text: string, isMissed: boolean): string => (isMissed ? `**${text}**` : text);
  return [
    mark(formatSamples(small), median(small) > aimMs),
    formatSamples(large),
    mark(formatNumber(growth), growth > (isOnAllRows ? 12 : 2)),
  ];
}
