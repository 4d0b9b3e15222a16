import { expect, test } from 'vitest';
import { judge } from '../testing/faults/judge.ts';
import { runFaults } from '../testing/faults/run.ts';
import { summarise } from '../testing/faults/summary.ts';

const setting = (name) => Number(process.env[`FAULTS_${name}`] || 1);
const seeds = Array.from({ length: setting('SEEDS') }, (_, n) => setting('FIRST') + n);
const print = (text) => process.env.FAULTS_SEEDS && process.stdout.write(`${text}\n`);

test(
  '1,500 mails survive kills, a freeze, a database crash and a failing mail server',
  async () => {
    const waiting = seeds.values();
    const verdicts = [];
    async function runWaitingSeeds() {
      for (const seed of waiting) {
        verdicts.push(judge(await runFaults(seed)));
        print(JSON.stringify(verdicts.at(-1)));
      }
    }
    await Promise.all(Array.from({ length: setting('AT_ONCE') }, runWaitingSeeds));

    print(`\n${summarise(verdicts)}`);
    expect(verdicts).toHaveLength(seeds.length);
    expect(verdicts.filter(({ broken }) => broken.length > 0)).toEqual([]);
  },
  seeds.length * 300_000,
);
