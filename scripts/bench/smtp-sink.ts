import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { SMTPServer } from 'smtp-server';

export interface Sink {
  url: string;
  /** How long it takes to accept a mail. `Infinity` never answers. */
  latencyMs: number;
  /** When each of the next `count` mails began, on `performance.now()`. */
  next(count: number): Promise<number[]>;
}

export async function startSink(cleanUp: (step: () => unknown) => void): Promise<Sink> {
  const began = new Map<string, number>();
  let onMail = (_beganAt: number): void => {};
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 1,
    onMailFrom(_from, { id }, done) {
      began.set(id, performance.now());
      done();
    },
    async onData(stream, { id }, done) {
      await once(stream.resume(), 'end');
      const { latencyMs } = sink;
      onMail(began.get(id) ?? Number.NaN);
      if (latencyMs === Number.POSITIVE_INFINITY) return;
      if (latencyMs > 0) await sleep(latencyMs);
      done();
    },
  });
  server.on('error', () => {});
  server.server.on('connection', (socket: Socket) => socket.setNoDelay(true));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  cleanUp(() => server.close());

  const sink: Sink = {
    url: `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`,
    latencyMs: 0,
    next: (count) =>
      new Promise((resolve) => {
        const times: number[] = [];
        onMail = (beganAt) => {
          if (times.push(beganAt) === count) resolve(times.toSorted((a, b) => a - b));
        };
      }),
  };
  return sink;
}
