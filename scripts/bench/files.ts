import { formatNumber, formatSamples, median, millisecondsOf, printTable } from './figures.ts';
import { FORMATS, inventPeople } from './guest-list.ts';
import { memoryOf, onStage } from './stage.ts';
import { createEvent, importFile } from './wedding.ts';

type Write = (typeof FORMATS)[keyof typeof FORMATS];

export async function measureFiles(rounds: number): Promise<void> {
  const rows: string[][] = [];
  for (const [format, write] of Object.entries(FORMATS)) {
    const small = await importRounds(write, 1_500, rounds);
    const large = await importRounds(write, 15_000, Math.min(rounds, 2));
    rows.push([
      format,
      formatNumber(small.firstMs),
      formatSamples(small.times),
      formatSamples(large.times),
      formatNumber(median(large.times) / median(small.times)),
      formatNumber(small.megabytes),
      formatNumber(large.megabytes),
    ]);
  }
  printTable(
    [
      'Import',
      'First after start, ms',
      '1,500 rows, ms',
      '15,000 rows, ms',
      'Growth',
      '1,500, MB',
      '15,000, MB',
    ],
    rows,
  );
}

/** In a new process, whose peak memory rises by `megabytes` with its first import. */
function importRounds(
  write: Write,
  count: number,
  rounds: number,
): Promise<{ firstMs: number; times: number[]; megabytes: number }> {
  return onStage(async (stage) => {
    const { api, pid } = await stage.startDawat();
    async function importOne(): Promise<number> {
      const [eventId, file] = [await createEvent(api), await write(inventPeople(count))];
      return millisecondsOf(() => importFile(api, eventId, file));
    }
    const idle = memoryOf(pid);
    const firstMs = await importOne();
    const megabytes = memoryOf(pid, 'VmHWM') - idle;
    const times: number[] = [];
    while (times.length < rounds) times.push(await importOne());
    return { firstMs, times, megabytes };
  });
}
