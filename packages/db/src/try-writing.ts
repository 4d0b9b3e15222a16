import { sql } from 'kysely';
import type { Db } from './connection.ts';
import { transact } from './transaction.ts';

/**
 * Fails as a change would, if the database is away, read-only or out of room. It changes nothing:
 * rows too many for the least memory spill into a temporary file, on the database's own disk.
 */
export function tryWriting(db: Db): Promise<void> {
  return transact(db, {}, async (transaction) => {
    await sql`set local work_mem = '64kB'`.execute(transaction);
    await sql`select count(*) from generate_series(1, 5000)`.execute(transaction);
    // Refused by a read-only database, before it looks for a row.
    await sql`delete from kysely_migration where false`.execute(transaction);
  });
}
