import type { Db } from '@dawat/db';
import { sql } from 'kysely';

/**
 * Queues the changes that follow a person across events, which would otherwise miss each other's
 * guests or lock them in opposite orders. Take it first in the transaction.
 */
export async function lockPeople(db: Db): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('dawat.people'))`.execute(db);
}
