import type { Readable } from 'node:stream';
import type { Db } from '@dawat/db';

/** Runs with every table locked. `load` replaces them with the backup's, and migrates those. */
export type AroundLoad<Result> = (db: Db, load: () => Promise<void>) => Promise<Result>;

/** The command's part, since it alone knows `pg_dump`, the disk and the database's address. */
export interface BackupTools {
  /** A new gzipped backup, which is recorded as downloaded once it has been read to its end. */
  open(): Promise<Readable>;
  /** In one transaction, and only if the file is whole. */
  load<Result>(upload: AsyncIterable<Buffer>, around: AroundLoad<Result>): Promise<Result>;
}

const missing = (): Promise<never> =>
  Promise.reject(new Error('The app was built without backup tools.'));

export const NO_BACKUP_TOOLS: BackupTools = { open: missing, load: missing };
