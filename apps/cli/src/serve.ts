import { buildApp, type Context, createOwner, hasOwner, issueSetupLink } from '@dawat/api';
import { connectForQueue, migrateUp } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { isRehearsing, startSender } from '@dawat/worker';
import type { Logger } from 'pino';
import { openDatabase } from './database.ts';
import { CommandError } from './error.ts';
import { createLog } from './log.ts';
import { DIST_DIR } from './paths.ts';
import type { Settings } from './settings.ts';

/** Runs until SIGINT or SIGTERM, then finishes what is under way. Every process sends mail. */
export async function serve(settings: Settings, { http }: { http: boolean }): Promise<void> {
  const log = createLog();
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const database = await openDatabase(settings);
    stops.unshift(database.close);
    const { db } = database;
    await migrateUp(db);

    const context = { db, clock: systemClock, publicUrl: settings.publicUrl, mail: settings.mail };
    const queueDb = connectForQueue(database.url);
    stops.unshift(() => queueDb.destroy());
    stops.unshift(startSender({ ...context, db: queueDb, databaseUrl: database.url, log }).stop);
    if (http) stops.unshift(await listen(context, settings, log));
    else console.log('The Dawat worker is running.');

    await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  } finally {
    for (const stop of stops) await stop();
  }
}

async function listen(
  context: Context,
  { host, port, owner }: Settings,
  log: Logger,
): Promise<() => Promise<void>> {
  if (owner && !(await hasOwner(context.db))) await createOwner(context, owner);

  const app = await buildApp(context, { log, distDir: DIST_DIR });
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
  return () => app.close();
}
