import type { Db } from '@dawat/db';
import { lockForTransaction } from '@dawat/db';

/**
 * Queues the changes that link people or lock more than one guest, which would otherwise miss each
 * other's guests or lock them in opposite orders. It is the first lock of its transaction.
 */
export async function lockPeople(db: Db): Promise<void> {
  await lockForTransaction(db, 'dawat.people');
}
