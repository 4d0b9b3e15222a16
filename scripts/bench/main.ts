// Prints the tables of docs/performance.md. Arguments choose parts; with none, all of them run.
import { cpus, totalmem } from 'node:os';
import { measurePagesBesideWork } from './beside.ts';
import { type Comparison, printComparisons } from './comparison.ts';
import { measureFiles } from './files.ts';
import { compareFirstMail, compareWithRate } from './mail.ts';
import { measureMemory } from './memory.ts';
import { comparePages } from './page.ts';
import { installPeers } from './peers/install.ts';
import { measureScale } from './scale.ts';
import { measureScreens } from './screens.ts';
import { compareTakeover } from './takeover.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 5);

const AGAINST_PEERS: Record<string, () => Promise<Comparison | Comparison[]>> = {
  page: () => comparePages(ROUNDS),
  send: () => compareFirstMail(ROUNDS * 3),
  rate: async () => [await compareWithRate(10, ROUNDS), await compareWithRate(50, ROUNDS)],
  takeover: compareTakeover,
};

const chosen = process.argv.slice(2);
const isChosen = (part: string): boolean => chosen.length === 0 || chosen.includes(part);
const gigabytes = Math.round(totalmem() / 2 ** 30);
console.log(`${cpus().length} × ${cpus()[0]?.model}, ${gigabytes} GB, Node ${process.version}`);

const parts = Object.entries(AGAINST_PEERS).filter(([part]) => isChosen(part));
if (parts.length > 0) {
  installPeers();
  const comparisons: Comparison[] = [];
  for (const [part, compare] of parts) {
    console.error(`Measuring: ${part}`);
    comparisons.push(...[await compare()].flat());
  }
  printComparisons(comparisons);
}
if (isChosen('scale')) await measureScale(ROUNDS);
if (isChosen('files')) await measureFiles(ROUNDS);
if (isChosen('beside')) await measurePagesBesideWork(ROUNDS);
if (isChosen('screens')) await measureScreens(ROUNDS);
if (isChosen('memory')) await measureMemory();
