import { type Address, newClient } from '@dawat/db';
import { type Loop, startLoop } from '../loop.ts';
import { startPlanner } from '../reminders/start-planner.ts';
import { outboxTransport } from '../transports/outbox.ts';
import type { SenderContext } from './context.ts';
import { keepLeases } from './keep-leases.ts';
import { Lane } from './lane.ts';
import { RealLane } from './real-lane.ts';
import { rehearsalSchedule, schemaGuard } from './schedule.ts';

/** Leaves most of the connection pool to the API. */
const REHEARSAL_WIRES = 4;

export interface Sender {
  /** Finishes the mails on the wire, and gives back the jobs that had not started. */
  stop(): Promise<void>;
}

/** Sends due mail until stopped. Without a transport it only rehearses, and real jobs wait. */
export function startSender(context: SenderContext): Sender {
  const { db, clock } = context;
  const guarded = schemaGuard(context);
  const real = new RealLane(context, guarded);
  const rehearsed = guarded(rehearsalSchedule(context));
  const lanes = [real, new Lane(context, outboxTransport(db, clock), rehearsed, REHEARSAL_WIRES)];
  const leases = keepLeases(context, lanes, () => real.mail ?? context.mail);
  const planner = startPlanner(context);
  const listener = listenForJobs(context.databaseUrl, () => {
    for (const lane of lanes) lane.wake();
  });

  async function stop(): Promise<void> {
    await Promise.all([listener, planner, ...lanes].map((part) => part.stop()));
    // Last, since mail on the wire needs its lease.
    await leases.stop();
  }
  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= stop()) };
}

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
