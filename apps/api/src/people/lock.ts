import type { Db } from '@dawat/db';
import { sql } from 'kysely';

/**
 * Queues the changes that link people or lock more than one guest, which would otherwise miss each
 * other's guests or lock them in opposite orders. It is the first lock of its transaction.
 */
export async function lockPeople(db: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('dawat.people'))`.execute(db);
}
