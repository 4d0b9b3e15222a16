import { setTimeout } from 'node:timers/promises';
import { checkSite, runChecks } from '@dawat/api';
import { systemClock } from '@dawat/domain';
import { COMMAND } from './command-name.ts';
import { openExistingDatabase } from './database.ts';
import type { Settings } from './settings.ts';

const LABELS = { ok: 'ok  ', warning: 'warn', failure: 'FAIL' };
/** The checks' own words are shown on screens too, so they name no setting. */
const SETTINGS: Record<string, string> = {
  Database: 'DATABASE_URL, DATA_DIR',
  'Public address': 'PUBLIC_URL',
};
const CLOSE_TIMEOUT_MS = 5_000;

export async function doctor(settings: Settings): Promise<void> {
  const { publicUrl, mail, databaseDisk, localUrl } = settings;
  const { db, close } = await openExistingDatabase(settings).catch((error: Error) => ({
    db: error,
    close: async () => {},
  }));
  const [ofInstall, ofSite] = await Promise.all([
    runChecks({ db, clock: systemClock, publicUrl, mail, databaseDisk, command: COMMAND }),
    checkSite(localUrl),
  ]);
  const checks = [...ofInstall, ofSite];
  for (const { name, status, finding, remedy } of checks) {
    console.log(`${LABELS[status]}  ${name}: ${finding}`);
    if (remedy) console.log(`      ${remedy}`);
    if (remedy && SETTINGS[name]) console.log(`      Settings: ${SETTINGS[name]}`);
  }
  // A check that was given up on may still hold its connection.
  await Promise.race([close(), setTimeout(CLOSE_TIMEOUT_MS)]);
  process.exit(checks.some(({ status }) => status === 'failure') ? 1 : 0);
}
