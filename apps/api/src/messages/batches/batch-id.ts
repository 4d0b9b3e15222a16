import type { Db, Row } from '@dawat/db';
import { Refusal } from '@dawat/domain';

/** Inserts the batch, or gives the one that the same request recorded earlier. */
export async function claimBatchId(
  db: Db,
  batch: Pick<
    Row<'send_batch'>,
    'id' | 'kind' | 'event_id' | 'admin_user_id' | 'request_hash' | 'rehearsal' | 'created_at'
  >,
): Promise<Row<'send_batch'> | undefined> {
  const inserted = await db
    .insertInto('send_batch')
    .values(batch)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) return undefined;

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
