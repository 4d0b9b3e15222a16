import { sql } from 'kysely';
import { formatNumber, millisecondsOf, printTable, type Samples } from './figures.ts';
import { formatGrowth, GROWTH_HEADINGS } from './growth.ts';
import { FORMATS, inventPeople } from './guest-list.ts';
import { addOldJobs, WITHOUT_STATISTICS } from './populate.ts';
import { memoryOf, onStage } from './stage.ts';
import { type Api, createEvent, importFile, planWedding } from './wedding.ts';

/** Prepares an import of so many new households, and gives what carries it out. */
type Prepare = (api: Api, count: number) => Promise<() => Promise<void>>;

const IMPORTS: [string, Prepare][] = [
  ...Object.entries(FORMATS).map(([format, write]): [string, Prepare] => [
    format,
    async (api, count) => {
      const [eventId, file] = [await createEvent(api), await write(inventPeople(count))];
      return () => importFile(api, eventId, file);
    },
  ]),
  [
    'CSV for four events',
    async (api, count) => {
      const { file } = await planWedding(api, count);
      return () => importFile(api, undefined, file);
    },
  ],
];

const IMPORT = { aimMs: 500, isOnAllRows: true };

export async function measureFiles(rounds: number): Promise<void> {
  const timeRows: string[][] = [];
  const firstRows: string[][] = [];
  for (const [format, prepare] of IMPORTS) {
    const small = await importRounds(prepare, 1_500, rounds);
    const large = await importRounds(prepare, 15_000, Math.min(rounds, 2));
    timeRows.push([
      format,
      `${IMPORT.aimMs}`,
      ...formatGrowth(IMPORT, small.times, large.times),
      ...formatGrowth(IMPORT, small.analysedTimes, large.analysedTimes),
    ]);
    const figures = [small.firstMs, small.megabytes, large.megabytes];
    firstRows.push([format, ...figures.map(formatNumber)]);
  }
  printTable(['Import, ms', 'Aim', ...GROWTH_HEADINGS], timeRows);
  printTable(['First import of a process', '1,500, ms', '1,500, MB', '15,000, MB'], firstRows);
}

/** In a new process, whose peak memory rises by `megabytes` with its first import. */
function importRounds(
  prepare: Prepare,
  count: number,
  rounds: number,
): Promise<{ firstMs: number; megabytes: number; times: Samples; analysedTimes: Samples }> {
  return onStage(async (stage) => {
    const { api, pid } = await stage.startDawat();
    const importOne = async (): Promise<number> => millisecondsOf(await prepare(api, count));
    async function importAgain(): Promise<Samples> {
      const times: Samples = [];
      while (times.length < rounds) times.push(await importOne());
      return times;
    }
    const idle = memoryOf(pid);
    const firstMs = await importOne();
    const megabytes = memoryOf(pid, 'VmHWM') - idle;
    await addOldJobs(stage.db);
    const times = await importAgain();
    await sql`analyze`.execute(stage.db);
    return { firstMs, megabytes, times, analysedTimes: await importAgain() };
  }, WITHOUT_STATISTICS);
}
