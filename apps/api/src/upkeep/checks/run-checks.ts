import type { Db } from '@dawat/db';
import { type Actor, authorize, can } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { judgeAddress } from '../address/judge.ts';
import { checkDatabase } from './database.ts';
import { checkDisk } from './disk.ts';
import { checkMail } from './mail.ts';
import type { Check } from './verdict.ts';

const TIMEOUT_MS = 10_000;

/** `db` is the error, worded for the reader, where the database could not be opened. */
type Install = Omit<Context, 'db'> & { db: Db | Error };

export async function checkInstall(
  context: Context,
  actor: Actor,
  only?: 'server' | 'mail',
): Promise<{ items: Check[] }> {
  authorize(actor, 'install.check');
  if (only === 'mail') return { items: await checkMail(context, TIMEOUT_MS) };
  if (only === 'server') {
    const items = await checkServer(context, TIMEOUT_MS);
    return { items: items.filter(({ name }) => name !== 'Backup') };
  }
  return { items: await runChecks(context) };
}

/** Alone, since it is cheap enough to poll, and signs in to no mail service. */
export async function checkDiskAlone(context: Context, actor: Actor): Promise<{ items: Check[] }> {
  authorize(actor, 'wedding.view');
  const items = await checkDisk(context.db, context.databaseDisk, TIMEOUT_MS);
  if (can(actor, 'install.check')) return { items };
  const remedy = 'Tell the owner now: only they can make room on the server.';
  return {
    items: items.filter(({ status }) => status === 'failure').map((one) => ({ ...one, remedy })),
  };
}

/** Changes nothing, and sends nothing. */
export async function runChecks(install: Install, timeoutMs = TIMEOUT_MS): Promise<Check[]> {
  const { publicUrl } = install;
  const [ofServer, ofMail] = await Promise.all([
    checkServer(install, timeoutMs),
    checkMail(install, timeoutMs),
  ]);
  return [...ofServer, { name: 'Public address', ...judgeAddress(publicUrl) }, ...ofMail];
}

async function checkServer(
  { db, clock, databaseDisk, command }: Install,
  timeoutMs: number,
): Promise<Check[]> {
  const checks = [
    checkDatabase(db, clock, timeoutMs, command),
    checkDisk(db, databaseDisk, timeoutMs),
  ];
  return (await Promise.all(checks)).flat();
}
