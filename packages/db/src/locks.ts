import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Address, newClient } from './client.ts';

/** Long enough for the server to notice that a holder was killed a moment ago. */
const WAIT_MS = 2_000;
const RETAKE_MS = 1_000;
const LOCK_NOT_AVAILABLE = '55P03';

export type LockMode = 'shared' | 'exclusive';

/**
 * Holds a named lock until it is released or this process dies, and takes it again after an outage.
 * Gives its release, or nothing if another process is in the way.
 */
export async function holdLock(
  address: Address,
  name: string,
  mode: LockMode,
): Promise<(() => Promise<void>) | undefined> {
  let holder = await takeLock(address, name, mode);
  if (!holder) return undefined;
  let isReleased = false;

  async function retake(): Promise<void> {
    holder = undefined;
    while (!isReleased && !holder) {
      holder = await takeLock(address, name, mode).catch(() => undefined);
      if (!holder) await sleep(RETAKE_MS, undefined, { ref: false });
    }
    if (isReleased) await holder?.end();
    else holder?.once('end', retake);
  }
  holder.once('end', retake);

  return async () => {
    isReleased = true;
    await holder?.end();
  };
}

async function takeLock(
  address: Address,
  name: string,
  mode: LockMode,
): Promise<pg.Client | undefined> {
  const client = newClient(address);
  try {
    await client.connect();
    await client.query(`set lock_timeout = ${WAIT_MS}`);
    const lock = mode === 'shared' ? 'pg_advisory_lock_shared' : 'pg_advisory_lock';
    await client.query(`select ${lock}(hashtext($1))`, [name]);
    return client;
  } catch (error) {
    await client.end();
    if (error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE) return undefined;
    throw error;
  }
}
