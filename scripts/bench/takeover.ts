import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Comparison } from './comparison.ts';
import { millisecondsOf } from './figures.ts';
import { startSink } from './smtp-sink.ts';
import { onStage, printed, type Stage } from './stage.ts';
import { compose, createEventWithGuests, send } from './wedding.ts';

const ROUNDS = 3;

/** Both sides only wait, so they run at the same time. */
export function compareTakeover(): Promise<Comparison> {
  return onStage(async (stage) => {
    const theirs = Promise.all(
      Array.from({ length: ROUNDS }, (_, round) => bossTakesOver(stage, round)),
    );
    const ours: number[] = [];
    for (let round = 0; round < ROUNDS; round++) ours.push(await onStage(dawatTakesOver));
    return {
      work: 'Taking over after kill -9, seconds',
      ours,
      peer: 'pg-boss',
      theirs: await theirs,
      target: { atMost: 0.25 },
    };
  });
}

async function dawatTakesOver(stage: Stage): Promise<number> {
  const sink = await startSink(stage.cleanUp);
  sink.latencyMs = Number.POSITIVE_INFINITY;
  const { api, pid } = await stage.startDawat({ SMTP_URL: sink.url });
  const eventId = await createEventWithGuests(api, 1);
  await Promise.all([sink.next(1), send(api, eventId, await compose(api, eventId))]);
  sink.latencyMs = 0;
  await stage.startDawat({ SMTP_URL: sink.url });
  await sleep(3_000);
  process.kill(pid, 'SIGKILL');
  return (await millisecondsOf(() => sink.next(1))) / 1000;
}

async function bossTakesOver(stage: Stage, round: number): Promise<number> {
  const program = ['--import', 'tsx', join(import.meta.dirname, 'peers/boss-worker.ts')];
  const SCHEMA = `boss_${round}`;
  const first = stage.startNode(program, { SCHEMA, FIRST: 'true' });
  await printed(first, 'took');
  const second = stage.startNode(program, { SCHEMA });
  await printed(second, 'ready');
  // It looks for dead workers once a minute, so the rounds kill at different points of that minute.
  await sleep(((round + 0.5) / ROUNDS) * 60_000);
  first.kill('SIGKILL');
  return (await millisecondsOf(() => printed(second, 'took'))) / 1000;
}
