import { sql } from 'kysely';
import { COMMANDS } from './commands.ts';
import { interleave, printTable } from './figures.ts';
import { formatGrowth, GROWTH_HEADINGS, SIZE_HEADINGS } from './growth.ts';
import { type Populated, populate, WITHOUT_STATISTICS } from './populate.ts';
import { onStage } from './stage.ts';
import { WORKS, type Work } from './works.ts';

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
        printTable(['Command, ms', 'Aim', ...SIZE_HEADINGS], commandRows);
        printTable(['Work, ms', 'Aim', ...GROWTH_HEADINGS], rows);
      }, WITHOUT_STATISTICS),
    WITHOUT_STATISTICS,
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
  return formatGrowth(work, times.small, times.large);
}
