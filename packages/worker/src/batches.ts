import type { Db, Row } from '@dawat/db';
import { Refusal } from '@dawat/domain';
import { sql } from 'kysely';

/**
 * Inserts the batch, or gives the one that the same request recorded earlier. A batch to households
 * has `eventIds` in place of an event of its own.
 */
export async function claimBatchId(
  db: Db,
  batch: Pick<
    Row<'send_batch'>,
    | 'id'
    | 'kind'
    | 'is_single'
    | 'event_id'
    | 'admin_user_id'
    | 'request_hash'
    | 'rehearsal'
    | 'created_at'
  >,
  eventIds: string[],
): Promise<Row<'send_batch'> | undefined> {
  const inserted = await db
    .insertInto('send_batch')
    .values(batch)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) {
    const events = eventIds.map((event_id) => ({ batch_id: batch.id, event_id }));
    if (!batch.event_id) await db.insertInto('batch_event').values(events).execute();
    return undefined;
  }

  const earlier = await db
    .selectFrom('send_batch')
    .selectAll()
    .where('id', '=', batch.id)
    .executeTakeFirst();
  if (earlier?.request_hash.equals(batch.request_hash)) return earlier;
  throw new Refusal(
    'conflict',
    'batch_id_reused',
    'This batch was already recorded, with other guests or other text. Nothing more was queued.',
  );
}

/** Fills in what is known only once the batch's jobs are written. */
export async function completeBatch(
  db: Db,
  batchId: string,
  counts: Partial<Row<'send_batch'>>,
): Promise<void> {
  const wording = sql<never>`${JSON.stringify(counts.wording)}`;
  await db
    .updateTable('send_batch')
    .set({ ...counts, wording })
    .where('id', '=', batchId)
    .execute();
}

/** `false` if it was stopped already. */
export async function markStopped(db: Db, batchId: string, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('send_batch')
    .set({ stopped_at: now })
    .where('id', '=', batchId)
    .where('stopped_at', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}
