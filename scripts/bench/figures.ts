/** One figure for each round. */
export type Samples = number[];

export function median(samples: Samples): number {
  const sorted = samples.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return (
    ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2
  );
}

export function formatNumber(number: number): string {
  return number.toLocaleString('en', { maximumSignificantDigits: 3 });
}

/** "12.3 (11.9–14)": the median, and the range if there is one. */
export function formatSamples(samples: Samples): string {
  const [least, most] = [Math.min(...samples), Math.max(...samples)].map(formatNumber);
  return formatNumber(median(samples)) + (least === most ? '' : ` (${least}–${most})`);
}

export function printTable(headings: string[], rows: string[][]): void {
  const lines = [headings, headings.map(() => '---'), ...rows];
  console.log(`\n${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}

/** Takes turns, after a round that is thrown away, so that a busy moment costs all sides alike. */
export async function interleave<Side extends string, Figure>(
  rounds: number,
  sides: Record<Side, () => Promise<Figure>>,
): Promise<Record<Side, Figure[]>> {
  const names = Object.keys(sides) as Side[];
  const figures = Object.fromEntries(names.map((name) => [name, [] as Figure[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const figure = await sides[name]();
      if (round > 0) figures[name]?.push(figure);
    }
  }
  return figures as Record<Side, Figure[]>;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
