import { type Address, newClient } from '@dawat/db';
import { type Loop, startLoop } from '../loop.ts';

const RECONNECT_MS = 1_000;

/** Calls `wake` when jobs are committed. Only a short cut: lanes also poll, and log an outage. */
export function listenForJobs(address: Address, wake: () => void): Pick<Loop, 'stop'> {
  let client: ReturnType<typeof newClient> | undefined;
  let isLost = true;

  async function reconnectIfLost(): Promise<number> {
    if (!isLost) return RECONNECT_MS;
    await client?.end();
    client = newClient(address);
    client.on('notification', wake).on('error', () => {
      isLost = true;
    });
    await client.connect();
    await client.query('listen message_jobs');
    isLost = false;
    // Nothing is replayed, so look for what came while nobody listened.
    wake();
    return RECONNECT_MS;
  }

  const loop = startLoop({ step: reconnectIfLost, retryMs: RECONNECT_MS });
  return { stop: () => loop.stop().then(() => client?.end()) };
}
