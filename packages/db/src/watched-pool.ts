import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Address, newClient } from './client.ts';

const LOOK_EVERY_MS = 1_000;
const PROBE_TIMEOUT_MS = 2_000;

/**
 * A pool that cuts its connections while the server is silent, so that queries fail instead of
 * piling up. A timeout on each query could not tell silence from a long import or a wait for a lock.
 */
export function watchedPool(address: Address, config: pg.PoolConfig): pg.Pool {
  const sockets = new Set<Socket>();
  let isSilent = false;
  let looksWithoutProgress = 0;

  function stream(): Socket {
    const socket = new Socket();
    sockets.add(socket.once('close', () => sockets.delete(socket)));
    if (isSilent) setImmediate(cut, socket);
    return socket;
  }

  const pool = new pg.Pool({ ...config, stream }).on('release', () => {
    looksWithoutProgress = 0;
  });

  async function watch(): Promise<void> {
    while (!pool.ended) {
      await sleep(LOOK_EVERY_MS, undefined, { ref: false });
      looksWithoutProgress = pool.totalCount > pool.idleCount ? looksWithoutProgress + 1 : 0;
      if (looksWithoutProgress < 2 && !isSilent) continue;
      // Twice, since a stall in this process can use up one probe's time.
      isSilent = !(await answers(address)) && !(await answers(address));
      if (isSilent) sockets.forEach(cut);
    }
  }
  void watch();
  return pool;
}

function cut(socket: Socket): void {
  socket.destroy(new Error('The database is not answering.'));
}

/** A refusal, such as for too many clients, is an answer too. */
async function answers(address: Address): Promise<boolean> {
  try {
    const client = newClient(address, PROBE_TIMEOUT_MS);
    await client.connect();
    void client.end();
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  }
}
