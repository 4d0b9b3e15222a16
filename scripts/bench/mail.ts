import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '@dawat/cluster';
import type { Comparison } from './comparison.ts';
import { interleave } from './figures.ts';
import { type Sink, startSink } from './smtp-sink.ts';
import { onStage, printed } from './stage.ts';
import { compose, createEventWithGuests, send } from './wedding.ts';

const GUESTS = 1_500;
const WIRES = '16';

export function compareFirstMail(rounds: number): Promise<Comparison> {
  return onStage(async (stage) => {
    const sink = await startSink(stage.cleanUp);
    const { api } = await stage.startDawat({
      SMTP_URL: sink.url,
      SEND_RATE: '10000',
      SEND_CONCURRENCY: WIRES,
    });
    const eventId = await createEventWithGuests(api, GUESTS);
    const request = await compose(api, eventId);
    const PORT = String(await freePort());
    const mailer = ['--import', 'tsx', join(import.meta.dirname, 'peers/mailer.ts')];
    await printed(stage.startNode(mailer, { PORT, WIRES, SMTP_URL: sink.url }), 'ready');

    const post = { method: 'POST', headers: { 'content-type': 'application/json' } };
    const { ours, theirs } = await interleave(rounds, {
      ours: () => timeFirstMail(sink, () => send(api, eventId, request)),
      theirs: () =>
        timeFirstMail(sink, () =>
          fetch(`http://127.0.0.1:${PORT}/send`, { ...post, body: JSON.stringify(request) }),
        ),
    });
    const work = 'Click on Send to the first of 1,500 mails, ms';
    return { work, ours, peer: 'graphile-worker and nodemailer', theirs, target: { atMost: 1 } };
  });
}

async function timeFirstMail(sink: Sink, click: () => Promise<unknown>): Promise<number> {
  await sleep(300);
  const clickedAt = performance.now();
  const [times] = await Promise.all([sink.next(GUESTS), click()]);
  return (times[0] ?? 0) - clickedAt;
}

export function compareWithRate(rate: number, rounds: number): Promise<Comparison> {
  return onStage(async (stage) => {
    const sink = await startSink(stage.cleanUp);
    sink.latencyMs = 100;
    const { api } = await stage.startDawat({
      SMTP_URL: sink.url,
      SEND_RATE: `${rate}`,
      SEND_CONCURRENCY: WIRES,
    });
    // Four seconds a round, after one in which connections open.
    const perRound = rate * 4;
    const count = rate + rounds * perRound + 1;
    const eventId = await createEventWithGuests(api, count);
    const [times] = await Promise.all([
      sink.next(count),
      send(api, eventId, await compose(api, eventId)),
    ]);
    const fullest = Math.max(
      ...times.map((start) => times.filter((time) => time >= start && time < start + 1000).length),
    );
    const ours = Array.from({ length: rounds }, (_, round) => {
      const first = rate + round * perRound;
      return rateOf(times.slice(first, first + perRound + 1));
    });
    return {
      work: `Mails a second at SEND_RATE ${rate} (the fullest second held ${fullest})`,
      ours,
      peer: 'The rate',
      theirs: [rate],
      target: { atLeast: 0.9, atMost: 1 },
      isBroken: fullest > rate,
    };
  });
}

function rateOf(times: number[]): number {
  return ((times.length - 1) * 1000) / ((times.at(-1) ?? 0) - (times[0] ?? 0));
}
