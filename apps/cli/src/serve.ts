import { once } from 'node:events';
import { buildApp, type Context, createOwner, hasOwner, issueSetupLink } from '@dawat/api';
import { connectForQueue } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { isRehearsing, startSender } from '@dawat/worker';
import type { Logger } from 'pino';
import { startDailyBackups } from './backups/automatic.ts';
import { openDatabase } from './database.ts';
import { CommandError } from './error.ts';
import { createLog } from './log.ts';
import { migrateWithBackup } from './migrate.ts';
import { DIST_DIR } from './paths.ts';
import type { Settings } from './settings.ts';

/** How long a client that stalls in the middle of a request may delay a stop. */
const DRAIN_MS = 20_000;

/** Runs until SIGINT or SIGTERM, then finishes what is under way. Every process sends mail. */
export async function serve(
  settings: Settings,
  command: 'start' | 'api' | 'worker',
): Promise<void> {
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());

  const log = createLog();
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const database = await openDatabase(settings, command === 'start' ? 'start' : 'join');
    stops.unshift(database.close);
    const { db } = database;
    if (!stopping.signal.aborted) await migrateWithBackup(database, 'up');
    if (stopping.signal.aborted) return;
    stops.unshift(startDailyBackups(database, log));

    const context = { db, clock: systemClock, publicUrl: settings.publicUrl, mail: settings.mail };
    const queueDb = connectForQueue(database.url);
    stops.unshift(() => queueDb.destroy());
    stops.unshift(startSender({ ...context, db: queueDb, databaseUrl: database.url, log }).stop);
    if (command !== 'worker') stops.unshift(await listen(context, settings, log));
    else console.log('The Dawat worker is running.');

    await stopped;
  } finally {
    for (const stop of stops) await stop();
  }
}

async function listen(
  context: Context,
  { host, port, owner, trustProxy }: Settings,
  log: Logger,
): Promise<() => Promise<void>> {
  if (owner && !(await hasOwner(context.db))) await createOwner(context, owner);

  const app = await buildApp(context, { log, distDir: DIST_DIR, trustProxy });
  await app.listen({ host, port }).catch((cause: NodeJS.ErrnoException) => {
    if (!cause.syscall) throw cause;
    const why = cause.code === 'EADDRINUSE' ? 'it is in use' : cause.code;
    throw new CommandError(`HOST, PORT: cannot listen on ${host}:${port} (${why}).`);
  });

  console.log(`\nDawat is running at ${context.publicUrl}/admin`);
  if (isRehearsing(context.mail)) console.log('Mail is rehearsed: nothing leaves this machine.');
  if (!(await hasOwner(context.db))) {
    console.log(`Create the owner's account at ${await issueSetupLink(context)}\n`);
  }
  return async () => {
    // A kept-alive connection would stay open for a minute after its last request had finished.
    const sweep = setInterval(() => app.server.closeIdleConnections(), 50);
    const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
    await app.close();
    clearInterval(sweep);
    clearTimeout(cutOff);
  };
}
