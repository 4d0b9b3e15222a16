import { sql } from 'kysely';
import { COMMANDS } from './commands.ts';
import { formatNumber, formatSamples, interleave, median, printTable } from './figures.ts';
import { type Populated, populate } from './populate.ts';
import { onStage } from './stage.ts';
import { WORKS, type Work } from './works.ts';

/** So that the planner has no statistics until they are asked for. */
const SERVER = { autovacuum: 'off' };

export function measureScale(rounds: number): Promise<void> {
  return onStage(
    (first) =>
      onStage(async (second) => {
        const sizes = {
          small: await populate(first, 1_500),
          large: await populate(second, 15_000),
        };
        const commandRows: string[][] = [];
        for (const work of COMMANDS)
          commandRows.push([
            work.name,
            `${work.aimMs}`,
            ...(await measure(work, sizes, Math.min(rounds, 2))),
          ]);
        const rows: string[][] = [];
        for (const work of WORKS)
          rows.push([work.name, `${work.aimMs}`, ...(await measure(work, sizes, rounds))]);
        for (const { db } of [first, second]) await sql`analyze`.execute(db);
        for (const [index, work] of WORKS.entries())
          rows[index]?.push(...(await measure(work, sizes, rounds)));
        const sizeHeadings = ['1,500', '15,000', 'Growth'];
        printTable(['Command, ms', 'Aim', ...sizeHeadings], commandRows);
        printTable(
          [
            'Work, ms',
            'Aim',
            ...sizeHeadings,
            ...sizeHeadings.map((heading) => `${heading}, analysed`),
          ],
          rows,
        );
      }, SERVER),
    SERVER,
  );
}

async function measure(
  work: Work,
  { small, large }: Record<'small' | 'large', Populated>,
  rounds: number,
): Promise<string[]> {
  const times = await interleave(work.aimMs < 100 ? rounds * 4 : Math.min(rounds, 3), {
    small: () => work.time(small),
    large: () => work.time(large),
  });
  const growth = median(times.large) / median(times.small);
  const mark = (text: string, isMissed: boolean): string => (isMissed ? `**${text}**` : text);
  return [
    mark(formatSamples(times.small), median(times.small) > work.aimMs),
    formatSamples(times.large),
    mark(formatNumber(growth), growth > (work.isOnAllRows ? 12 : 2)),
  ];
}
