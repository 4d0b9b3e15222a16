import { once } from 'node:events';
import {
  type BackupTools,
  buildApp,
  buildHealthApp,
  type Context,
  createOwner,
  hasOwner,
  issueSetupLink,
  startErasingDeletions,
} from '@dawat/api';
import { connectForQueue } from '@dawat/db';
import { systemClock } from '@dawat/domain';
import { announceAddress, readMode, startSender } from '@dawat/worker';
import type { Logger } from 'pino';
import { startDailyBackups } from './backups/automatic.ts';
import { openDownload } from './backups/download.ts';
import { loadUpload } from './backups/upload.ts';
import { COMMAND } from './command-name.ts';
import { openDatabase } from './database.ts';
import { listen } from './listen.ts';
import { createLog } from './log.ts';
import { migrateWithBackup } from './migrate.ts';
import { DIST_DIR } from './paths.ts';
import type { Settings } from './settings.ts';

/** Runs until SIGINT or SIGTERM, then finishes what is under way. Every process sends mail. */
export async function serve(
  settings: Settings,
  command: 'start' | 'api' | 'worker',
  { healthz }: { healthz?: boolean } = {},
): Promise<void> {
  const stopping = new AbortController();
  const stopped = once(stopping.signal, 'abort');
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stopping.abort());

  const log = createLog();
  const stops: (() => Promise<unknown>)[] = [];
  try {
    const database = await openDatabase(settings, command === 'start' ? 'start' : 'join');
    stops.unshift(database.close);
    const { db, address, cluster } = database;
    cluster?.keepRunning({
      onBack: () => log.warn('PostgreSQL had stopped, and is running again'),
      onFailure: (err) =>
        log.error({ err }, 'PostgreSQL has stopped; Dawat keeps trying to start it'),
    });
    if (!stopping.signal.aborted) await migrateWithBackup(database, 'up');
    if (stopping.signal.aborted) return;
    stops.unshift(startDailyBackups(database, log));

    const { publicUrl, mail, databaseDisk } = settings;
    const context = { db, clock: systemClock, publicUrl, mail, databaseDisk, command: COMMAND };
    if (command !== 'worker') await announceAddress(db, publicUrl, context.clock.now());
    stops.unshift(startErasingDeletions(context, log).stop);
    const queueDb = connectForQueue(address);
    stops.unshift(() => queueDb.destroy());
    stops.unshift(startSender({ ...context, db: queueDb, databaseUrl: address, log }).stop);
    if (healthz) stops.unshift(await listen(buildHealthApp(queueDb), settings));
    const backups: BackupTools = {
      open: () => openDownload(database, log),
      load: (upload, around) => loadUpload(database, log, upload, around),
    };
    if (command !== 'worker') stops.unshift(await serveApp(context, settings, backups, log));
    else console.log('The Dawat worker is running.');

    await stopped;
  } finally {
    for (const stop of stops) await stop();
  }
}

async function serveApp(
  context: Context,
  settings: Settings,
  backups: BackupTools,
  log: Logger,
): Promise<() => Promise<void>> {
  const { owner, setupCode, trustProxy, proxyHeader } = settings;
  if (owner && !(await hasOwner(context.db))) await createOwner(context, owner);

  const app = await buildApp(
    { ...context, setupCode },
    { log, distDir: DIST_DIR, backups, trustProxy, proxyHeader },
  );
  // The last query of a start comes before anyone is served, so that no later outage can end it.
  const isUnclaimed = !(await hasOwner(context.db));
  const setupLink = isUnclaimed && !setupCode && (await issueSetupLink(context));
  const mode = await readMode(context);
  const stop = await listen(app, settings);

  console.log(`\nDawat is running at ${context.publicUrl}/admin`);
  if (mode === 'rehearsal') console.log('Mail is rehearsed: nothing reaches a guest.');
  if (setupLink) console.log(`Create the owner's account at ${setupLink}\n`);
  else if (isUnclaimed) console.log('Open that address, and type your set-up code.\n');
  return stop;
}
