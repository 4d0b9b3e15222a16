import type { Db } from '@dawat/db';
import type { Clock } from '@dawat/domain';
import type { MailSettings } from '@dawat/worker';

/** What an operation needs of the world. */
export interface Context {
  db: Db;
  clock: Clock;
  /** The base of every link, with no final slash. Never taken from a request. */
  publicUrl: string;
  mail: MailSettings;
  /** A folder on the database's disk, where this machine can see it. */
  databaseDisk?: string;
}

/** Runs `work` with a context whose `db` is one transaction. */
export function inTransaction<Base extends Pick<Context, 'db'>, Result>(
  context: Base,
  work: (context: Base) => Promise<Result>,
): Promise<Result> {
  if (context.db.isTransaction) return work(context);
  return context.db.transaction().execute((db) => work({ ...context, db }));
}
