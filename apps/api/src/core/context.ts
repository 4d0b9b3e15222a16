import { type Db, type Locks, transact } from '@dawat/db';
import type { Clock } from '@dawat/domain';
import type { MailSettings } from '@dawat/worker';

/** What an operation needs of the world. */
export interface Context {
  db: Db;
  clock: Clock;
  /** The base of every link, with no final slash. Never taken from a request. */
  publicUrl: string;
  /** The environment's alone: `readMail` and `readMode` give what is in use. */
  mail: MailSettings;
  /** What to type before a subcommand to run this install, for messages. */
  command: string;
  /** A folder on the database's disk, where this machine can see it. */
  databaseDisk?: string;
  /** As `readSetupCode` gives it. It claims an install with no owner, in place of a printed link. */
  setupCode?: string;
}

/** Runs `work` with a context whose `db` is one transaction, which holds these locks. */
export function inTransaction<Base extends Pick<Context, 'db'>, Result>(
  context: Base,
  locks: Locks,
  work: (context: Base) => Promise<Result>,
): Promise<Result> {
  return transact(context.db, locks, (db) => work({ ...context, db }));
}
