import pg from 'pg';
import { Alarm } from './alarm.ts';

const RECONNECT_MS = 1_000;

/** Calls `wake` when jobs are committed. Only a short cut: lanes also poll. Gives its own stop. */
export function listenForJobs(databaseUrl: string, wake: () => void): () => Promise<void> {
  const alarm = new Alarm();
  let isStopped = false;

  async function listenUntilLost(): Promise<void> {
    const client = new pg.Client({
      connectionString: databaseUrl,
      connectionTimeoutMillis: 5_000,
      keepAlive: true,
    });
    let isLost = false;
    client.on('notification', wake).on('error', () => {
      isLost = true;
    });
    try {
      await client.connect();
      await client.query('listen message_jobs');
      // Nothing is replayed, so look for what came while nobody listened.
      wake();
      while (!isStopped && !isLost) await alarm.sleep(RECONNECT_MS);
    } finally {
      await client.end();
    }
  }

  async function run(): Promise<void> {
    while (!isStopped) {
      // The lanes meet the same outage, and log it.
      await listenUntilLost().catch(() => alarm.sleep(RECONNECT_MS));
    }
  }

  const running = run();
  return () => {
    isStopped = true;
    alarm.ring();
    return running;
  };
}
