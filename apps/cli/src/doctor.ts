import { setTimeout } from 'node:timers/promises';
import { runChecks } from '@dawat/api';
import { systemClock } from '@dawat/domain';
import { openDatabase } from './database.ts';
import type { Settings } from './settings.ts';

const LABELS = { ok: 'ok  ', warning: 'warn', failure: 'FAIL' };
const CLOSE_TIMEOUT_MS = 5_000;

export async function doctor(settings: Settings): Promise<void> {
  const { publicUrl, mail } = settings;
  const { db, close } = await openDatabase(settings).catch((error: Error) => ({
    db: error,
    close: async () => {},
  }));
  const checks = await runChecks({ db, clock: systemClock, publicUrl, mail });
  for (const { name, status, finding, remedy } of checks) {
    console.log(`${LABELS[status]}  ${name}: ${finding}`);
    if (remedy) console.log(`      ${remedy}`);
  }
  // A check that was given up on may still hold its connection.
  await Promise.race([close(), setTimeout(CLOSE_TIMEOUT_MS)]);
  process.exit(checks.some(({ status }) => status === 'failure') ? 1 : 0);
}
