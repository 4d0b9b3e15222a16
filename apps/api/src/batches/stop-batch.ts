import type { Actor } from '@dawat/domain';
import { recordAudit } from '../audit/record.ts';
import { type Context, inTransaction } from '../context.ts';
import { getProgress } from './progress.ts';
import { requireBatch } from './queries.ts';
import type { Progress } from './schemas.ts';

/** Skips what has not gone yet. Mail on the wire finishes, and the sender will not retry it. */
export function stopBatch(context: Context, actor: Actor, batchId: string): Promise<Progress> {
  return inTransaction(context, async (tx) => {
    const batch = await requireBatch(tx.db, actor, 'mail.send', batchId);
    if (batch.done) return getProgress(tx, actor, batchId);

    const now = tx.clock.now();
    const stopped = await tx.db
      .updateTable('send_batch')
      .set({ stopped_at: now })
      .where('id', '=', batchId)
      .where('stopped_at', 'is', null)
      .returning('id')
      .executeTakeFirst();
    if (stopped) {
      const { numUpdatedRows } = await tx.db
        .updateTable('message_job')
        .set({ status: 'skipped', reason: 'batch_stopped', finished_at: now })
        .where('batch_id', '=', batchId)
        .where('status', '=', 'queued')
        .executeTakeFirstOrThrow();
      await recordAudit(tx, actor, {
        action: 'batch.stopped',
        eventId: batch.event_id,
        subjectId: batchId,
        details: { skipped: Number(numUpdatedRows) },
      });
    }
    return getProgress(tx, actor, batchId);
  });
}
