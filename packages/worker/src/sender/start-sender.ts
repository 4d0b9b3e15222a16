import { startPlanner } from '../reminders/start-planner.ts';
import { openTransport } from '../transports/open-transport.ts';
import { outboxTransport } from '../transports/outbox.ts';
import type { SenderContext } from './context.ts';
import { keepLeases } from './keep-leases.ts';
import { Lane } from './lane.ts';
import { listenForJobs } from './listen.ts';
import { pacedSchedule } from './paced-schedule.ts';
import { rehearsalSchedule } from './schedule.ts';
import { schemaGuard } from './schema-guard.ts';

/** Leaves most of the connection pool to the API. */
const REHEARSAL_WIRES = 4;

export interface Sender {
  /** Finishes the mails on the wire, and gives back the jobs that had not started. */
  stop(): Promise<void>;
}

/** Sends due mail until stopped. Without a transport it only rehearses, and real jobs wait. */
export function startSender(context: SenderContext): Sender {
  const started = start(context);
  let stopped: Promise<void> | undefined;
  return { stop: () => (stopped ??= started.then((stop) => stop())) };
}

async function start(context: SenderContext): Promise<() => Promise<void>> {
  const { db, clock, mail, log } = context;
  const transport = await openTransport(mail, log);
  const guarded = schemaGuard(context);
  const lanes = [
    new Lane(
      context,
      outboxTransport(db, clock),
      guarded(rehearsalSchedule(context)),
      REHEARSAL_WIRES,
    ),
  ];
  if (transport) {
    lanes.unshift(
      new Lane(context, transport, guarded(pacedSchedule(context, transport)), mail.concurrency),
    );
  }
  const leases = keepLeases(context, lanes);
  const planner = startPlanner(context);
  const listener = listenForJobs(context.databaseUrl, () => {
    for (const lane of lanes) lane.wake();
  });
  return async () => {
    await Promise.all([listener, planner, ...lanes].map((part) => part.stop()));
    // Last, since mail on the wire needs its lease.
    await leases.stop();
  };
}
