import type { Db } from '@dawat/db';
import { type Actor, authorize, can, isLoopback } from '@dawat/domain';
import type { Context } from '../../core/context.ts';
import { checkDatabase } from './database.ts';
import { checkDisk } from './disk.ts';
import { checkMail } from './mail.ts';
import type { Check } from './verdict.ts';
import { ok, type Verdict, warning } from './verdict.ts';

const TIMEOUT_MS = 10_000;

/** `db` is the error, worded for the reader, where the database could not be opened. */
type Install = Omit<Context, 'db'> & { db: Db | Error };

export async function checkInstall(context: Context, actor: Actor): Promise<{ items: Check[] }> {
  authorize(actor, 'install.check');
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
  const { db, clock, publicUrl, mail, databaseDisk } = install;
  const [ofDatabase, ofDisk, ofMail] = await Promise.all([
    checkDatabase(db, clock, timeoutMs),
    checkDisk(db, databaseDisk, timeoutMs),
    checkMail(mail, timeoutMs),
  ]);
  return [
    ...ofDatabase,
    ...ofDisk,
    { name: 'Public address', ...judgePublicUrl(publicUrl) },
    ...ofMail,
  ];
}

function judgePublicUrl(url: string): Verdict {
  if (isLoopback(url)) {
    return warning(
      `Links start with ${url}, which opens only on this machine.`,
      'Before inviting anyone, set PUBLIC_URL to the https:// address at which guests reach this site, and restart Dawat.',
    );
  }
  if (!url.startsWith('https:')) {
    return warning(
      `Links start with ${url}, so passwords and answers travel unencrypted.`,
      'Put Dawat behind a proxy that serves HTTPS, set PUBLIC_URL to its https:// address, and restart Dawat.',
    );
  }
  return ok(`Links start with ${url}.`);
}
